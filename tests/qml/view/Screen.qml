import QtQuick
import QtQuick.Scene3D
import Vitrine

// The model's unlit square "Left" covers the pixels from 16 to 48 in x and y.
Item {
    id: root

    property color cornerColor: "yellow"
    readonly property ItemTexture texture: dialTexture

    width: 128
    height: 128

    Rectangle {
        id: dial

        width: 32
        height: 32
        color: "#4080c0"
        visible: false

        Rectangle {
            width: 16
            height: 16
            color: root.cornerColor
        }
    }
    View3D {
        id: view

        anchors.fill: parent
        source: "../scene/data/board.gltf"
        frameGraph.toneMappingAlgorithm: ForwardRenderer.None

        ItemTexture {
            id: dialTexture

            item: dial
        }
        Asset {
            id: screen

            collection: view.scene.materials
            name: "Red"
        }
        Binding {
            target: screen.node
            property: "baseColorFactor"
            value: "white"
        }
        Binding {
            target: screen.node
            property: "baseColorMap"
            value: dialTexture
        }
    }
}

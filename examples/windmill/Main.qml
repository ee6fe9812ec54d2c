pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Scene3D
import Vitrine

// Plays a file's animation, and recolours one of its materials by name.
Window {
    id: window

    property color paint: "crimson"

    width: 640
    height: 480
    visible: true
    title: qsTr("Windmill")

    View3D {
        id: view

        anchors.fill: parent
        source: "windmill.gltf"
        clearColor: "#8fb8d8"

        AnimationPlayer {
            clip: "Turn"
            loops: AnimationPlayer.Infinite
            running: true
        }
        Asset {
            id: paintMaterial

            collection: view.scene.materials
            name: "Paint"
        }
        Binding {
            target: paintMaterial.node
            property: "baseColorFactor"
            value: window.paint
        }
    }
    Row {
        x: 12
        y: 12
        spacing: 8

        Repeater {
            model: ["crimson", "teal", "gold", "white"]

            Rectangle {
                id: swatch

                required property color modelData

                width: 32
                height: 32
                radius: 16
                color: modelData
                border.width: Qt.colorEqual(window.paint, modelData) ? 3 : 0

                TapHandler { onTapped: window.paint = swatch.modelData }
            }
        }
    }
}

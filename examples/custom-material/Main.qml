import QtQuick
import QtQuick.Scene3D
import Vitrine

// A ball with a generated material. A click changes one of its properties.
Window {
    width: 480
    height: 480
    visible: true
    title: qsTr("Custom material")

    View3D {
        id: view

        anchors.fill: parent
        source: "ball.gltf"
    }
    MouseArea {
        anchors.fill: parent
        enabled: view.ready
        onClicked: {
            const skin = view.scene.material("Skin");
            const tint = skin.diffuseInnerFilter;
            skin.diffuseInnerFilter = Qt.vector4d(tint.z, tint.x, tint.y, 1);
        }
    }
}

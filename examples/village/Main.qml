import QtQuick
import Vitrine

Window {
    width: 800
    height: 500
    visible: true
    title: qsTr("Village")

    AssetView {
        anchors.fill: parent
        look.background: "#b7d3e8"
        look.shadows: true
        camera.position: Qt.vector3d(18, 26, 42)
        camera.target: Qt.vector3d(0, 0, 0)
    }
}

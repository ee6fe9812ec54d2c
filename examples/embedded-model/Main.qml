import QtQuick
import Vitrine

// One model from the program's resources: on the left in an AssetView, on the right in a Scene3D.
Window {
    id: window

    width: 800
    height: 400
    visible: true
    title: qsTr("AssetView and Scene3D")

    AssetView {
        width: window.width / 2
        height: window.height
        source: "crate.gltf"
    }
    Loader {
        x: window.width / 2
        width: window.width / 2
        height: window.height
        source: "OwnScene.qml"
    }
}

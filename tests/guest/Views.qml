import QtQuick
import Vitrine

// Each view shows the stage's red square at (30, 20).
Window {
    readonly property bool done: left.status === AssetView.Ready && left.settled && right.ready && right.settled

    width: 160
    height: 40
    visible: true

    AssetView {
        id: left

        width: 80
        height: 40
        source: "../support/stage.gltf"
    }
    View3D {
        id: right

        x: 80
        width: 80
        height: 40
        source: "../support/stage.gltf"
    }
}

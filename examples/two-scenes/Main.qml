import QtQuick
import Vitrine

// Two scenes of the toolkit. A click goes from one to the other, and each keeps its state.
Window {
    width: 720
    height: 450
    visible: true
    title: qsTr("Two scenes")

    SceneManager {
        id: manager

        anchors.fill: parent

        Meadow { name: "meadow" }
        Night { name: "night" }
        TapHandler { onTapped: manager.activateScene(manager.activeScene.name === "meadow" ? "night" : "meadow") }
    }
}

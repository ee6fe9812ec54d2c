import QtQuick
import Qt3D.Render
import Vitrine

// An instrument cluster: one car in two views. Tap a door or the bonnet in either, and drag to look around.
// While nothing moves, no frame is drawn.
Window {
    id: window

    readonly property var hinges: ({ DoorLeft: leftDoor, DoorRight: rightDoor, Bonnet: bonnet })
    readonly property color warning: "#ffb300"
    readonly property color calm: "#4fc3f7"

    function toggle(part: var): void {
        hinges[part?.name]?.toggle()
    }

    width: 1024
    height: 480
    visible: true
    color: "#10151c"
    title: qsTr("Cluster")

    View3D {
        id: main

        x: 180
        width: plan.x - x
        height: parent.height
        source: "car.gltf"
        clearColor: window.color
        look.groundShadow: true
        navigation: View3D.Orbit
        clip: true
        onPartTapped: part => window.toggle(part)

        Hinge { id: leftDoor; clip: "OpenDoorLeft" }
        Hinge { id: rightDoor; clip: "OpenDoorRight" }
        Hinge { id: bonnet; clip: "OpenBonnet" }

        TransformTracker { id: handle; name: "HandleLeft" }
        TransformTracker { id: wheel; name: "WheelFrontLeft" }

        PartLabel {
            tracker: handle
            text: leftDoor.open ? qsTr("Door open") : qsTr("Door shut")
            color: leftDoor.open ? window.warning : window.calm
            drop: 90
        }
        PartLabel {
            tracker: wheel
            text: qsTr("2.3 bar")
            drop: 70
        }
    }
    SceneView {
        id: plan

        anchors.right: parent.right
        width: 260
        height: parent.height
        sceneEntity: main.scene
        clearColor: "#1b2430"
        // The file's layer of all but the roof.
        layers: ["Cabin"]
        camera: Camera {
            fieldOfView: 20
            position: Qt.vector3d(0, 21, 0)
            viewCenter: Qt.vector3d(0, 0, 0)
            upVector: Qt.vector3d(0, 0, 1)
        }
        onPartTapped: part => window.toggle(part)

        TransformTracker { id: rightHandle; name: "HandleRight" }

        PartLabel {
            tracker: rightHandle
            text: qsTr("Open")
            color: window.warning
            drop: 50
            opacity: rightDoor.open ? 1 : 0
        }
    }
    Column {
        x: 24
        anchors.verticalCenter: parent.verticalCenter
        spacing: 32

        Gauge { title: qsTr("Charge"); value: 78; maximum: 100; unit: "%" }
        Gauge { title: qsTr("Range"); value: 312; maximum: 400; unit: "km" }
    }
    Text {
        anchors.horizontalCenter: main.horizontalCenter
        y: 16
        text: main.errorString || qsTr("Tap a door or the bonnet")
        color: "#8696a8"
        font.pixelSize: 14
    }
}

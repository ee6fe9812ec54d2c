import QtQuick
import Qt3D.Render
import Vitrine
import Vitrine.Kuesa as Kuesa

// An instrument cluster: one car in two views, each with its own effects. Tap a door or the bonnet in either, and drag
// to look around. While nothing moves, no frame is drawn.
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

        width: parent.width - 60
        height: parent.height
        source: "car.glb"
        clearColor: window.color
        camera: Camera {
            fieldOfView: 24
            position: Qt.vector3d(6, 1.9, 7.3)
            viewCenter: Qt.vector3d(0, 0.4, 0)
        }
        fitCamera: true
        look.environmentRotation: 200
        postProcessingEffects: Kuesa.BloomEffect { threshold: 2.5; intensity: 3 }
        reflectionPlanes: [floor.mirror]
        navigation: View3D.Orbit
        onPartTapped: part => window.toggle(part)

        Floor { id: floor; fade: floorFade.texture }
        Fade { id: floorFade; core: 0.2 }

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
        anchors.rightMargin: 16
        y: 16
        width: 250
        height: width
        sceneEntity: main.scene
        clearColor: "#1f2b3b"
        postProcessingEffects: Kuesa.OpacityMask { mask: porthole.texture }
        // The file's layer of all but the roof.
        layers: ["Cabin"]
        camera: Camera {
            fieldOfView: 20
            position: Qt.vector3d(0, 16, 0)
            viewCenter: Qt.vector3d(0, 0, 0)
            upVector: Qt.vector3d(0, 0, 1)
        }
        onPartTapped: part => window.toggle(part)

        Fade { id: porthole; core: 0.85 }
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

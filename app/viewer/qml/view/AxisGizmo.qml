pragma ComponentBehavior: Bound
import QtQuick
import Vitrine
import VitrineViewer

// The world's axes as the camera sees them. A click on one looks at the model from that side.
Item {
    id: gizmo

    required property AssetView view
    readonly property real reach: 30
    readonly property var turn: view.camera.rotation

    width: 84
    height: 84

    Repeater {
        model: 6

        Item {
            id: axis

            required property int index
            readonly property bool positive: index < 3
            readonly property vector3d direction: Qt.vector3d(index % 3 === 0, index % 3 === 1, index % 3 === 2)
                .times(positive ? 1 : -1)
            readonly property vector3d seen: gizmo.turn.conjugated().times(direction)
            readonly property color color: ["#ec5f5f", "#79c04a", "#4f93f0"][index % 3]

            x: gizmo.width / 2
            y: gizmo.height / 2
            z: seen.z

            Rectangle {
                y: -1
                width: gizmo.reach * Math.hypot(axis.seen.x, axis.seen.y)
                height: 2
                visible: axis.positive
                color: axis.color
                antialiasing: true
                transformOrigin: Item.Left
                rotation: -Math.atan2(axis.seen.y, axis.seen.x) * 180 / Math.PI
            }
            Rectangle {
                objectName: "axis " + axis.index
                x: gizmo.reach * axis.seen.x - width / 2
                y: -gizmo.reach * axis.seen.y - height / 2
                width: axis.positive ? 18 : 13
                height: width
                radius: width / 2
                color: Qt.alpha(axis.color, axis.positive ? 1 : 0.3)
                border.color: mouse.containsMouse ? "white" : axis.color

                Caption {
                    anchors.centerIn: parent
                    visible: axis.positive
                    text: "XYZ"[axis.index % 3]
                    color: "#16181c"
                    font.pixelSize: 11
                    font.bold: true
                }
                MouseArea {
                    id: mouse

                    anchors.fill: parent
                    hoverEnabled: true
                    // From straight ahead, a click goes round to the other side.
                    onClicked: gizmo.view.camera.lookAlong(axis.direction.times(axis.seen.z > 0.999 ? 1 : -1))
                }
            }
        }
    }
}

import QtQuick
import Vitrine

// A caption on a stalk, whose foot stays on a tracked part.
Item {
    id: root

    required property TransformTracker tracker
    property alias text: caption.text
    property color color: "#4fc3f7"
    // The length of the stalk; below 0 it points up.
    property int drop: 60

    x: tracker.screenPosition.x
    y: tracker.screenPosition.y
    visible: tracker.onScreen

    Rectangle {
        y: Math.min(root.drop, 0)
        width: 1
        height: Math.abs(root.drop)
        color: root.color
    }
    Rectangle {
        anchors.centerIn: parent
        width: 9
        height: 9
        radius: 5
        color: root.color
    }
    Rectangle {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: root.drop
        width: caption.width + 20
        height: caption.height + 10
        radius: height / 2
        color: "#1b2430"
        border.color: root.color

        Text {
            id: caption

            anchors.centerIn: parent
            color: "white"
            font.pixelSize: 13
        }
    }
}

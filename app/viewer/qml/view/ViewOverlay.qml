pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

// All that lies over the picture.
Item {
    id: overlay

    required property Commands commands
    required property bool takesDrop
    readonly property Session session: commands.session
    readonly property ModelView view: session.view
    readonly property var pins: session.aids.hidden ? [] : Array.from(session.aids.pins)

    HoverHandler { cursorShape: overlay.session.measuring ? Qt.CrossCursor : Qt.ArrowCursor }

    RulerMarks {
        anchors.fill: parent
        ruler: overlay.session.ruler
    }

    Repeater {
        model: overlay.pins.length

        AbstractButton {
            id: pin

            required property int index
            readonly property var place: overlay.pins[index] ?? { "finding": 0, "x": 0, "y": 0 }
            // Pins at one place stand in a row.
            readonly property int before: overlay.pins.slice(0, index).filter(other => Math.hypot(other.x - place.x, other.y - place.y) < 12).length

            objectName: "pin " + text
            x: place.x - width / 2 + before * width
            y: place.y - height / 2
            width: 20
            height: 20
            text: place.finding + 1
            focusPolicy: Qt.NoFocus
            onClicked: overlay.session.selectUser(overlay.session.review.finding(place.finding))
            background: Rectangle {
                radius: 10
                color: "#f2b84b"
                border.color: "#16181c"
            }
            contentItem: Caption {
                text: pin.text
                horizontalAlignment: Text.AlignHCenter
                font.pixelSize: 11
                color: "#16181c"
            }
        }
    }

    Card {
        x: Theme.margin
        y: Theme.margin
        width: tools.width + 6
        height: tools.height + 6

        Row {
            id: tools

            anchors.centerIn: parent
            spacing: 2

            Repeater {
                model: [overlay.commands.open, overlay.commands.frameAll, overlay.commands.orthographic,
                        overlay.commands.fly, overlay.commands.wireframe, overlay.commands.grid, overlay.commands.measure]

                IconButton {
                    required property Command modelData

                    command: modelData
                }
            }
        }
    }

    AxisGizmo {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.margin
        visible: overlay.session.preferences.gizmo
        view: overlay.view
    }

    Notices {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.margins: overlay.session.isComparing ? 72 : 16
        width: Math.min(640, parent.width - 32)
        commands: overlay.commands
    }

    Rectangle {
        anchors.fill: parent
        visible: overlay.takesDrop
        color: Qt.alpha(Theme.accent, 0.15)
        border.color: Theme.accent
        border.width: 2
    }
}

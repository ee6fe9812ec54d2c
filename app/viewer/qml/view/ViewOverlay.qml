pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Vitrine
import VitrineViewer

// All that lies over the picture.
Item {
    id: overlay

    required property Commands commands
    required property bool takesDrop
    readonly property Session session: commands.session
    readonly property ModelView view: session.view

    HoverHandler { cursorShape: overlay.session.measuring ? Qt.CrossCursor : Qt.ArrowCursor }

    RulerMarks {
        anchors.fill: parent
        ruler: overlay.session.ruler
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

    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.margins: 16
        width: Math.min(640, parent.width - 32)

        Notice {
            objectName: "heldBack"
            visible: overlay.session.reloader.heldBack

            Icon {
                name: "warning"
                color: Theme.warning
            }
            Caption {
                Layout.fillWidth: true
                text: qsTr("The file has changed on disk, and you have unsaved edits.")
                wrapMode: Text.Wrap
            }
            Button {
                text: qsTr("Reload…")
                onClicked: overlay.session.reload()
            }
        }
        Notice {
            objectName: "error"
            Layout.fillWidth: true
            visible: overlay.session.errors.length > 0 && overlay.view.status !== AssetView.Loading

            Problem {
                Layout.fillWidth: true
                problem: overlay.session.errors[0] ?? null
                showsLines: true
            }
        }
        Notice {
            visible: overlay.view.status === AssetView.Error && overlay.session.inspector.summary === ""

            Button {
                objectName: "open another"
                text: qsTr("Open another file…")
                onClicked: overlay.commands.open.trigger()
            }
            Button {
                text: qsTr("Try again")
                onClicked: overlay.session.reload()
            }
            Button {
                objectName: "go back"
                visible: String(overlay.session.lastOpened) !== ""
                text: qsTr("Go back")
                onClicked: overlay.session.open(overlay.session.lastOpened)
            }
        }
        Notice {
            visible: overlay.session.measuring

            Caption {
                objectName: "reading"
                text: overlay.session.ruler.reading || (overlay.session.ruler.count === 0 ? qsTr("Click a point on the model")
                                                                                           : qsTr("Click a second point"))
            }
        }
        Notice {
            visible: overlay.commands.fly.on && !overlay.session.measuring

            Caption { text: qsTr("Drag to look. W A S D to move, Q and E down and up.") }
        }
        Notice {
            objectName: "loading"
            visible: overlay.view.status === AssetView.Loading && !grace.running

            // A quick reload should not make this flash.
            Timer {
                id: grace

                interval: 250
                running: overlay.view.status === AssetView.Loading
            }
            Caption {
                Layout.maximumWidth: 240
                text: qsTr("Loading %1").arg(overlay.session.fileName)
            }
            ProgressBar {
                id: progress

                value: overlay.view.progress
                Accessible.name: qsTr("Progress")
                background: Rectangle {
                    implicitWidth: 140
                    implicitHeight: 4
                    color: Theme.border
                }
                contentItem: Item {
                    Rectangle {
                        width: progress.position * parent.width
                        height: parent.height
                        color: Theme.accent
                    }
                }
            }
            Button {
                text: qsTr("Cancel")
                onClicked: overlay.view.cancel()
            }
        }
    }

    Rectangle {
        anchors.fill: parent
        visible: overlay.takesDrop
        color: Qt.alpha(Theme.accent, 0.15)
        border.color: Theme.accent
        border.width: 2
    }

    component Notice: Pane {
        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: parent.width
        padding: Theme.margin
        background: Card {}
        contentItem: RowLayout { spacing: Theme.margin }
    }
}

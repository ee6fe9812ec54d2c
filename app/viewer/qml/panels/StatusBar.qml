import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

Rectangle {
    id: bar

    required property Session session
    readonly property int errors: session.errors.length
    readonly property int warnings: session.problems.length - errors
    property string message

    implicitHeight: Theme.rowHeight
    color: Theme.panel

    Rectangle {
        width: parent.width
        height: 1
        color: Theme.border
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        spacing: 16

        Caption {
            objectName: "summary"
            Layout.fillWidth: true
            text: showing.running ? bar.message : bar.session.inspector.summary
            color: showing.running ? Theme.accent : Theme.dimText
        }
        Caption {
            visible: bar.session.aids.grid && bar.session.hasModel
            text: (bar.session.inspector.unit === qsTr("m") ? qsTr("Grid step %1 m") : qsTr("Grid step %1")).arg(bar.session.aids.gridStep)
            color: Theme.dimText
        }
        AbstractButton {
            id: problems

            objectName: "problemCount"
            Layout.fillHeight: true
            horizontalPadding: Theme.margin
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            text: qsTr("Errors: %1, warnings: %2").arg(bar.errors).arg(bar.warnings)
            onClicked: bar.session.showsProblems = !bar.session.showsProblems
            background: Rectangle { color: problems.hovered || problems.visualFocus ? Theme.hover : "transparent" }
            contentItem: RowLayout {
                Icon {
                    name: "error"
                    color: bar.errors > 0 ? Theme.error : Theme.dimText
                }
                Caption { text: bar.errors }
                Icon {
                    name: "warning"
                    color: bar.warnings > 0 ? Theme.warning : Theme.dimText
                }
                Caption { text: bar.warnings }
            }
        }
    }
    Timer {
        id: showing

        interval: 6000
    }
    Connections {
        target: bar.session

        function onAnnounced(message: string) {
            bar.message = message;
            showing.restart();
        }
    }
}

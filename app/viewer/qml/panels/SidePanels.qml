pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

ColumnLayout {
    id: panels

    required property Commands commands
    readonly property Session session: commands.session

    spacing: 0

    TabBar {
        Layout.fillWidth: true
        currentIndex: panels.session.tab
        onCurrentIndexChanged: panels.session.tab = currentIndex
        background: null

        Tab { text: qsTr("Inspect") }
        Tab { text: qsTr("Material") }
        Tab { text: qsTr("View") }
    }
    // Not a StackLayout, which in Qt 6.7 can leave a nested layout unarranged.
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        InspectPanel {
            anchors.fill: parent
            visible: panels.session.tab === 0
            session: panels.session
        }
        MaterialPanel {
            anchors.fill: parent
            visible: panels.session.tab === 1
            commands: panels.commands
        }
        ViewPanel {
            anchors.fill: parent
            visible: panels.session.tab === 2
            commands: panels.commands
            inspector: panels.session.inspector
        }
    }
}

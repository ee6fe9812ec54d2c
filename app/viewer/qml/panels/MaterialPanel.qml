pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

ColumnLayout {
    id: panel

    required property Commands commands
    readonly property Session session: commands.session
    readonly property MaterialEditor editor: session.editor
    readonly property bool isEmpty: editor.material < 0

    spacing: 0

    RowLayout {
        Layout.margins: Theme.margin
        Layout.bottomMargin: 4
        visible: !panel.isEmpty
        spacing: 6

        Choice {
            objectName: "material"
            Layout.fillWidth: true
            Accessible.name: qsTr("Material")
            listWidth: 300
            model: panel.editor.names
            chosen: panel.editor.material
            onActivated: index => panel.editor.material = index
        }
        Choice {
            objectName: "type"
            Layout.preferredWidth: 110
            enabled: count > 1
            Accessible.name: qsTr("Type")
            model: panel.editor.types
            chosen: panel.editor.type
            onActivated: index => panel.editor.setType(index)
        }
    }
    Form {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Caption {
            visible: panel.isEmpty
            topPadding: Theme.margin
            text: qsTr("This file has no materials.")
            color: Theme.dimText
        }
        Repeater {
            model: panel.editor.rows

            MaterialRow {
                session: panel.session
                onImageRequested: panel.commands.dialogs.chooseImage(index)
            }
        }
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: 1
        visible: !panel.isEmpty
        color: Theme.border
    }
    RowLayout {
        Layout.margins: 8
        visible: !panel.isEmpty

        Repeater {
            model: [panel.commands.undo, panel.commands.redo, panel.commands.save]

            Button {
                required property Command modelData

                objectName: "button " + text
                Layout.fillWidth: true
                text: modelData.text
                enabled: modelData.enabled
                focusPolicy: Qt.TabFocus
                onClicked: modelData.trigger()
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

Sheet {
    id: sheet

    // Objects with a `title` and `commands`.
    required property var groups
    readonly property var inTheView: {
        "title": qsTr("In the view"),
        "commands": [
            { "text": qsTr("Orbit or look"), "keys": qsTr("Drag, arrows") },
            { "text": qsTr("Pan"), "keys": qsTr("Right or Shift drag") },
            { "text": qsTr("Zoom"), "keys": qsTr("Wheel, + and −") },
            { "text": qsTr("Select"), "keys": qsTr("Click") },
            { "text": qsTr("Focus"), "keys": qsTr("Double-click") },
            { "text": qsTr("Fly"), "keys": qsTr("W A S D, Q E") }
        ]
    }

    title: qsTr("Mouse and keys")
    width: Math.min(860, parent.width - 40)
    height: Math.min(600, parent.height - 40)
    standardButtons: Dialog.Close

    Form {
        id: page

        anchors.fill: parent

        Flow {
            Layout.fillWidth: true
            spacing: 18

            Repeater {
                model: sheet.visible ? [sheet.inTheView, ...sheet.groups] : []

                Column {
                    id: group

                    required property var modelData

                    objectName: "keys " + modelData.title
                    width: Math.floor((page.availableWidth - 2 * Theme.margin - 40) / 3)
                    spacing: 3

                    Caption {
                        text: group.modelData.title
                        font.bold: true
                        bottomPadding: 2
                    }
                    Repeater {
                        model: group.modelData.commands

                        RowLayout {
                            id: row

                            required property var modelData

                            width: group.width - 12

                            Caption {
                                Layout.fillWidth: true
                                text: row.modelData.text
                                wrapMode: Text.Wrap
                                color: Theme.dimText
                            }
                            Caption { text: row.modelData.keys }
                        }
                    }
                }
            }
        }
    }
}

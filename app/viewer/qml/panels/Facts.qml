pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import VitrineViewer

ColumnLayout {
    id: list

    required property string title
    // Objects with `label` and `value`.
    required property var facts

    visible: facts.length > 0
    spacing: 3

    Heading { text: list.title }
    Repeater {
        model: list.facts.length

        RowLayout {
            id: row

            required property int index

            Caption {
                Layout.preferredWidth: 80
                Layout.alignment: Qt.AlignTop
                text: list.facts[row.index]?.label ?? ""
                color: Theme.dimText
            }
            Caption {
                Layout.fillWidth: true
                text: list.facts[row.index]?.value ?? ""
                wrapMode: Text.Wrap
            }
        }
    }
}

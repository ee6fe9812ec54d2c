pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import VitrineViewer

// One diagnostic, and on request the lines of the file around it.
RowLayout {
    id: item

    required property var problem
    property bool showsLines: false
    readonly property var others: problem?.others ?? []
    readonly property color ink: problem?.severity === "error" ? Theme.error : Theme.warning

    spacing: 8

    Icon {
        Layout.alignment: Qt.AlignTop
        name: item.problem?.severity ?? "error"
        color: item.ink
    }
    ColumnLayout {
        spacing: 2

        Caption {
            objectName: "cause"
            Layout.fillWidth: true
            text: (item.problem?.cause ?? "") + (item.others.length > 0 ? qsTr(" (and %1 more like it)").arg(item.others.length) : "")
            wrapMode: Text.Wrap
            maximumLineCount: 6
        }
        Caption {
            objectName: "place"
            Layout.fillWidth: true
            text: item.problem ? [item.problem.file, item.problem.line || item.problem.pointer, item.problem.column].filter(Boolean).join(":") : ""
            elide: Text.ElideLeft
            color: Theme.dimText
        }
        Repeater {
            model: item.showsLines ? item.others : []

            Caption {
                required property var modelData

                Layout.fillWidth: true
                text: modelData.text
                elide: Text.ElideLeft
                color: Theme.dimText
            }
        }
        Repeater {
            model: item.showsLines && item.problem ? Desktop.excerpt(item.problem.file, item.problem.line) : []

            Caption {
                required property var modelData

                Layout.fillWidth: true
                text: String(modelData.number).padStart(4) + "  " + modelData.text
                font.family: "monospace"
                color: modelData.number === item.problem?.line ? item.ink : Theme.dimText
            }
        }
    }
}

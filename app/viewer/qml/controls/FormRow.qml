import QtQuick
import QtQuick.Layouts
import VitrineViewer

// A label, and after it the row's children.
RowLayout {
    id: row

    required property string label
    property string hint
    property bool stressed: false
    property alias showsLabel: caption.visible

    Layout.fillWidth: true
    Layout.minimumHeight: 24
    spacing: 6

    Caption {
        id: caption

        Layout.minimumWidth: Theme.labelWidth
        Layout.maximumWidth: Theme.labelWidth
        text: row.label
        wrapMode: Text.Wrap
        maximumLineCount: 2
        color: !enabled ? Theme.disabledText : row.stressed ? Theme.accent : Theme.dimText

        HoverHandler { id: hover }
        Hint {
            visible: hover.hovered && text !== ""
            text: row.hint || (caption.truncated ? row.label : "")
        }
    }
}

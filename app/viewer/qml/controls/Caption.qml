import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

// Names come from files, so they are never read as markup.
Label {
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    color: enabled ? Theme.text : Theme.disabledText
}

import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

TextField {
    id: entry

    implicitHeight: 24
    leftPadding: 5
    rightPadding: 5
    topPadding: 0
    bottomPadding: 0
    selectByMouse: true
    color: enabled ? Theme.text : Theme.disabledText
    background: Rectangle {
        radius: 4
        color: Theme.field
        border.color: entry.activeFocus ? Theme.accent : Theme.border
    }
}

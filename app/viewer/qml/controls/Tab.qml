import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

TabButton {
    id: tab

    objectName: "tab " + text
    implicitHeight: 34
    focusPolicy: Qt.TabFocus
    contentItem: Caption {
        text: tab.text
        horizontalAlignment: Text.AlignHCenter
        color: tab.checked ? Theme.text : Theme.dimText
    }
    background: Rectangle {
        color: tab.hovered || tab.visualFocus ? Theme.hover : "transparent"

        Rectangle {
            anchors.bottom: parent.bottom
            width: parent.width
            height: tab.checked ? 2 : 1
            color: tab.checked ? Theme.accent : Theme.border
        }
    }
}

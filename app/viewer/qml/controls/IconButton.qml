import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

ToolButton {
    id: button

    property Command command

    implicitWidth: 28
    implicitHeight: 28
    padding: 0
    display: AbstractButton.IconOnly
    focusPolicy: Qt.TabFocus
    enabled: !command || command.enabled
    text: command ? command.text : ""
    icon.source: command ? command.icon.source : ""
    icon.width: width < 24 ? 14 : 18
    icon.height: width < 24 ? 14 : 18
    icon.color: enabled ? Theme.text : Theme.disabledText
    background: Rectangle {
        radius: 4
        color: button.down || (button.command && button.command.on) ? Theme.selection
             : button.hovered ? Theme.hover : "transparent"
        border.color: button.visualFocus ? Theme.accent : "transparent"
    }
    onClicked: command?.trigger()

    Hint {
        visible: button.hovered
        text: button.command && button.command.keys ? qsTr("%1 (%2)").arg(button.text).arg(button.command.keys) : button.text
    }
}

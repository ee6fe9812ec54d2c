import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

MenuItem {
    id: entry

    property Command command

    implicitHeight: Theme.rowHeight
    verticalPadding: 0
    text: command ? command.text : ""
    enabled: command ? command.enabled : !subMenu || subMenu.enabled
    indicator: null
    arrow: null
    Accessible.checked: command && command.on
    onTriggered: command?.trigger()

    background: Rectangle {
        radius: 4
        color: entry.highlighted ? Theme.selection : "transparent"
    }
    contentItem: RowLayout {
        Icon {
            name: "check"
            color: Theme.text
            opacity: entry.command && entry.command.on ? 1 : 0
        }
        Caption {
            Layout.fillWidth: true
            text: entry.text
            elide: Text.ElideMiddle
        }
        Caption {
            text: entry.command ? entry.command.keys : ""
            color: enabled ? Theme.dimText : Theme.disabledText
        }
        Icon {
            name: "right"
            visible: entry.subMenu !== null
        }
    }
}

import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

CheckBox {
    id: toggle

    padding: 0
    implicitWidth: 18
    implicitHeight: 18
    focusPolicy: Qt.TabFocus
    contentItem: null
    indicator: Rectangle {
        y: (toggle.height - height) / 2
        width: 16
        height: 16
        radius: 3
        opacity: enabled ? 1 : 0.4
        color: toggle.checked ? Theme.accent : Theme.field
        border.color: toggle.visualFocus ? Theme.text : toggle.checked ? Theme.accent : Theme.disabledText

        Icon {
            anchors.centerIn: parent
            name: "check"
            color: Theme.field
            visible: toggle.checked
        }
    }
}

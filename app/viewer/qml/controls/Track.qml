import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

Slider {
    id: slider

    implicitWidth: 60
    implicitHeight: 20
    opacity: enabled ? 1 : 0.4
    focusPolicy: Qt.TabFocus
    background: Rectangle {
        y: (slider.height - height) / 2
        width: slider.width
        height: 4
        radius: 2
        color: Theme.border

        Rectangle {
            width: slider.visualPosition * parent.width
            height: parent.height
            radius: 2
            color: Theme.accent
        }
    }
    handle: Rectangle {
        x: slider.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
        width: 12
        height: 12
        radius: 6
        color: Theme.dark ? Theme.text : Theme.field
        border.color: slider.visualFocus || slider.pressed ? Theme.accent : Theme.dimText
        border.width: slider.visualFocus ? 3 : Theme.dark ? 0 : 1
    }
}

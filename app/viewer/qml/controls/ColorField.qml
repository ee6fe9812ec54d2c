import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

RowLayout {
    id: field

    required property color value
    property bool hasAlpha: false
    // Shown under the picker.
    property alias details: picker.details

    signal moved(color value)
    signal finished

    spacing: 8

    AbstractButton {
        id: swatch

        objectName: "swatch"
        Layout.fillWidth: true
        implicitHeight: 22
        focusPolicy: Qt.TabFocus
        Accessible.name: field.Accessible.name
        onClicked: popup.open()
        background: Rectangle {
            radius: 4
            color: field.value
            border.color: swatch.visualFocus ? Theme.accent : Theme.border
        }

        Popup {
            id: popup

            y: swatch.height + 4
            margins: Theme.margin
            padding: Theme.margin
            focus: true
            background: Card {}
            ColorPicker {
                id: picker

                value: field.value
                hasAlpha: field.hasAlpha
                onMoved: value => field.moved(value)
                onFinished: field.finished()
            }
        }
    }
    ValueEntry {
        objectName: "entry"
        implicitWidth: 70
        Accessible.name: field.Accessible.name
        shown: String(Qt.rgba(field.value.r, field.value.g, field.value.b, 1))
        onTyped: text => {
            const digits = text.replace("#", "");
            if (!/^([0-9a-f]{3}){1,2}$/i.test(digits))
                return;
            field.moved(Qt.alpha("#" + digits, field.value.a));
            field.finished();
        }
    }
}

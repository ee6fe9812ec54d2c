import QtQuick
import QtQuick.Layouts
import VitrineViewer

RowLayout {
    id: control

    required property real value
    property real from: 0
    property real to: 1
    property bool whole: false
    // A number that is typed may lie outside the slider's range.
    property bool bounded: true

    signal moved(real value)
    // A drag has ended, or a number was typed.
    signal finished

    spacing: 8

    Track {
        objectName: "track"
        Layout.fillWidth: true
        Accessible.name: control.Accessible.name
        from: control.from
        to: control.to
        stepSize: control.whole ? 1 : Math.pow(10, Math.ceil(Math.log10(control.to - control.from)) - 2)
        // A slider forgets a value that its last range cut off, so this follows the range too.
        value: Math.max(from, Math.min(to, control.value))
        onMoved: {
            const decimals = Math.max(0, Math.min(20, 3 - Math.ceil(Math.log10(control.to - control.from))));
            control.moved(Number(value.toFixed(control.whole ? 0 : decimals)));
        }
        onPressedChanged: Qt.callLater(() => { // qmllint disable type
            if (!pressed)
                control.finished();
        })
    }
    NumberEntry {
        objectName: "entry"
        Accessible.name: control.Accessible.name
        value: control.value
        onEntered: value => {
            control.moved(control.bounded ? Math.max(control.from, Math.min(control.to, value)) : value);
            control.finished();
        }
    }
}

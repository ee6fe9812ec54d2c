import QtQuick
import VitrineViewer

ValueEntry {
    required property real value

    signal entered(real value)

    shown: String(Number.isInteger(value) ? value : Number(value.toPrecision(4)))
    horizontalAlignment: contentWidth > width - 10 ? Text.AlignLeft : Text.AlignRight
    onTyped: text => {
        const number = Number(text.replace(",", "."));
        if (text !== "" && Number.isFinite(number))
            entered(number);
    }
}

import QtQuick
import VitrineViewer

// Shows a value as text, and hands over what is typed when the user presses Enter or leaves.
Entry {
    id: entry

    required property string shown

    signal typed(string text)

    implicitWidth: 56
    text: shown
    autoScroll: activeFocus
    onActiveFocusChanged: if (activeFocus) Qt.callLater(selectAll) // qmllint disable type
    onAccepted: nextItemInFocusChain(false).forceActiveFocus(Qt.OtherFocusReason)
    onEditingFinished: {
        const written = text;
        text = Qt.binding(() => entry.shown);
        if (written !== shown)
            typed(written.trim());
    }
}

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

// A column that scrolls, and keeps the control with the focus in sight.
ScrollView {
    id: form

    default property alias rows: column.data
    readonly property Item focused: Window.activeFocusItem

    contentWidth: availableWidth
    contentHeight: column.implicitHeight + 2 * Theme.margin
    clip: true
    // Else nothing says that there is more below.
    ScrollBar.vertical.policy: contentHeight > height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    onFocusedChanged: {
        let above = focused;
        while (above && above !== column)
            above = above.parent;
        if (!above)
            return;
        const page = contentItem as Flickable;
        const top = focused.mapToItem(column, 0, 0).y;
        page.contentY = Math.max(Math.min(page.contentY, top), top + focused.height + 2 * Theme.margin - height);
    }

    ColumnLayout {
        id: column

        x: Theme.margin
        y: Theme.margin / 2
        width: form.availableWidth - 2 * Theme.margin - 2
        spacing: 5
    }
}

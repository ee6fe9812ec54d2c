import QtQuick
import QtQuick.Layouts
import VitrineViewer

// A width and a height in pixels.
FormRow {
    id: row

    property size size

    function side(pixels: real): int {
        return Math.max(1, Math.min(16384, Math.round(pixels)));
    }

    NumberEntry {
        objectName: "width"
        Accessible.name: qsTr("Width")
        value: row.size.width
        onEntered: value => row.size = Qt.size(row.side(value), row.size.height)
    }
    Caption { text: "×" }
    NumberEntry {
        objectName: "height"
        Accessible.name: qsTr("Height")
        value: row.size.height
        onEntered: value => row.size = Qt.size(row.size.width, row.side(value))
    }
    Item { Layout.fillWidth: true }
}

import QtQuick

// A reading, and a bar that is filled to its share of the maximum.
Column {
    id: root

    required property string title
    required property string unit
    required property int value
    required property int maximum

    spacing: 4

    Text {
        text: root.title
        color: "#8696a8"
        font.pixelSize: 13
    }
    Text {
        text: root.value + " " + root.unit
        color: "white"
        font.pixelSize: 28
    }
    Rectangle {
        width: 140
        height: 4
        color: "#263140"

        Rectangle {
            width: parent.width * root.value / root.maximum
            height: parent.height
            color: "#66d19e"
        }
    }
}

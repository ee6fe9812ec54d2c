import QtQuick
import VitrineViewer

FormRow {
    id: row

    required property real value
    property alias from: slider.from
    property alias to: slider.to
    property alias bounded: slider.bounded

    signal moved(real value)

    objectName: "setting " + label

    NumberSlider {
        id: slider

        Accessible.name: row.label
        value: row.value
        onMoved: value => row.moved(value)
    }
}

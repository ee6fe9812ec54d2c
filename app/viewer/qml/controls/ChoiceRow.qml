import QtQuick
import QtQuick.Layouts
import VitrineViewer

FormRow {
    id: row

    required property var choices
    required property int chosen

    signal activated(int index)

    objectName: "setting " + label

    Choice {
        objectName: "choice"
        Layout.fillWidth: true
        Accessible.name: row.label
        model: row.choices
        chosen: row.chosen
        onActivated: index => row.activated(index)
    }
}

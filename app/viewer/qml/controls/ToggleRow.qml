import QtQuick
import QtQuick.Layouts
import VitrineViewer

FormRow {
    id: row

    property bool on: false

    signal toggled

    objectName: "setting " + label

    Toggle {
        objectName: "toggle"
        Layout.fillWidth: true
        Accessible.name: row.label
        checked: row.on
        onToggled: row.toggled()
    }
}

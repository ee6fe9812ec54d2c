import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

// A button is Qt's one public way to tint an image.
ToolButton {
    required property string name
    property color color: Theme.dimText

    implicitWidth: 14
    implicitHeight: 14
    padding: 0
    enabled: false
    background: null
    icon.source: Theme.icon(name)
    icon.width: width
    icon.height: height
    icon.color: color
    Accessible.ignored: true
}

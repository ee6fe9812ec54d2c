import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

ToolTip {
    id: hint

    delay: 600
    y: parent.height + 4
    width: Math.min(implicitWidth, 360)
    background: Card { radius: 4 }
    contentItem: Caption {
        text: hint.text
        wrapMode: Text.Wrap
    }
}

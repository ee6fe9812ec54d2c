import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Templates as T
import VitrineViewer

Dialog {
    id: sheet

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    modal: true
    focus: true
    padding: 18
    background: Card {}
    T.Overlay.modal: Rectangle { color: "#70000000" }
    header: Caption {
        text: sheet.title
        font.pixelSize: 15
        font.bold: true
        leftPadding: 18
        topPadding: 16
    }
    footer: DialogButtonBox {
        padding: 14
        background: null
    }
}

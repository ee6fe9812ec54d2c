import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

AbstractButton {
    id: slot

    required property var entry
    readonly property bool isFilled: (entry.detail ?? "") !== ""
    readonly property bool isMissing: entry.missing ?? false

    signal dropped(url file)
    signal removed

    implicitHeight: isFilled ? 46 : 24
    padding: 3
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    background: Rectangle {
        radius: 4
        color: Theme.field
        border.color: slot.hovered || slot.visualFocus || drops.containsDrag ? Theme.accent : slot.isMissing ? Theme.error : Theme.border
    }
    contentItem: RowLayout {
        spacing: 4

        ImagePreview {
            objectName: "preview"
            Layout.preferredWidth: 40
            Layout.preferredHeight: 40
            visible: slot.isFilled && !slot.isMissing
            image: slot.entry.image
        }
        Caption {
            objectName: "file"
            Layout.fillWidth: true
            leftPadding: 2
            text: slot.isMissing ? qsTr("Missing: %1").arg(slot.entry.shortName) : slot.entry.shortName ?? slot.entry.file ?? ""
            font.pixelSize: slot.isFilled ? 10 : 12
            wrapMode: Text.WrapAnywhere
            maximumLineCount: 3
            color: slot.isMissing ? Theme.error : slot.isFilled ? Theme.text : Theme.dimText
        }
        IconButton {
            objectName: "remove"
            implicitWidth: 18
            implicitHeight: 18
            visible: slot.entry.removable ?? false
            text: qsTr("Remove the texture")
            icon.source: Theme.icon("close")
            onClicked: slot.removed()
        }
    }

    DropArea {
        id: drops

        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => slot.dropped(drop.urls[0])
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

AbstractButton {
    id: slot

    required property var entry
    readonly property bool isFilled: (entry.detail ?? "") !== ""

    signal dropped(url file)
    signal removed

    implicitHeight: isFilled ? 46 : 24
    padding: 3
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    background: Rectangle {
        radius: 4
        color: Theme.field
        border.color: slot.hovered || slot.visualFocus || drops.containsDrag ? Theme.accent : Theme.border
    }
    contentItem: RowLayout {
        spacing: 4

        ImagePreview {
            objectName: "preview"
            Layout.preferredWidth: 40
            Layout.preferredHeight: 40
            visible: slot.isFilled
            image: slot.entry.image
        }
        Caption {
            objectName: "file"
            Layout.fillWidth: true
            leftPadding: 2
            text: slot.entry.shortName ?? slot.entry.file ?? ""
            font.pixelSize: slot.isFilled ? 10 : 12
            wrapMode: Text.WrapAnywhere
            maximumLineCount: 3
            color: slot.isFilled ? Theme.text : Theme.dimText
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
    Hint {
        x: -width - Theme.labelWidth - 24
        y: (slot.height - height) / 2
        visible: slot.hovered && slot.isFilled
        contentItem: Column {
            spacing: 6

            ImagePreview {
                width: 256
                height: 256
                image: slot.entry.image
            }
            Caption {
                width: 256
                text: slot.entry.file + "\n" + slot.entry.detail
                wrapMode: Text.Wrap
            }
        }
    }
}

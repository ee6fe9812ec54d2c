import QtQuick
import QtQuick.Layouts
import Vitrine
import VitrineViewer

// The compared file, over the part of the view that is right of a line.
Item {
    id: wipe

    required property Session session
    property real position: 0.5
    readonly property int split: Math.round(position * width)
    readonly property var summaries: Array.from(session.comparison.summaries)

    Component.onCompleted: session.comparison.other = other

    Item {
        x: wipe.split
        width: wipe.width - x
        height: wipe.height
        clip: true

        AssetView {
            id: other

            objectName: "compared"
            x: -wipe.split
            width: wipe.width
            height: wipe.height
            // The mouse and the keys are for the first view, which this one follows.
            enabled: false
            source: wipe.session.compared
            onStatusChanged: {
                if (status !== AssetView.Error)
                    return;
                wipe.session.failed(errorString);
                Qt.callLater(wipe.session.compareWith, ""); // qmllint disable type
            }
        }
    }
    Rectangle {
        x: wipe.split - 1
        width: 2
        height: wipe.height
        color: Theme.accent
    }
    MouseArea {
        id: handle

        objectName: "wipe"
        x: wipe.split - width / 2
        width: 24
        height: wipe.height
        cursorShape: Qt.SplitHCursor
        activeFocusOnTab: true
        Accessible.role: Accessible.Slider
        Accessible.name: qsTr("Wipe")
        onPositionChanged: mouse => wipe.position = Math.max(0.01, Math.min(0.99, (x + mouse.x) / wipe.width))
        Keys.onLeftPressed: wipe.position = Math.max(0.01, wipe.position - 0.05)
        Keys.onRightPressed: wipe.position = Math.min(0.99, wipe.position + 0.05)

        Card {
            anchors.centerIn: parent
            width: 28
            height: 28
            radius: 14
            border.color: handle.activeFocus ? Theme.text : Theme.accent
            border.width: 2

            Caption {
                anchors.centerIn: parent
                text: "↔"
            }
        }
    }
    Side {
        x: Theme.margin
        name: wipe.session.fileName + (wipe.session.edits.modified ? "*" : "")
        summary: wipe.summaries[0]
    }
    Side {
        objectName: "compared label"
        x: wipe.width - width - Theme.margin
        name: Desktop.nameOf(wipe.session.compared)
        summary: other.status === AssetView.Loading ? qsTr("Loading…") : wipe.summaries[1]
        closes: true
        onClosed: wipe.session.compareWith("")
    }

    component Side: Card {
        id: side

        required property string name
        required property string summary
        property bool closes: false

        signal closed

        y: parent.height - height - Theme.margin
        width: Math.min(content.implicitWidth + 16, parent.width / 2 - 1.5 * Theme.margin)
        height: content.implicitHeight + 10

        GridLayout {
            id: content

            anchors.centerIn: parent
            width: side.width - 16
            columns: 2
            rowSpacing: 0
            columnSpacing: 0

            Caption {
                Layout.fillWidth: true
                Layout.minimumHeight: 18
                text: side.name
                elide: Text.ElideMiddle
            }
            IconButton {
                objectName: "close"
                implicitWidth: side.closes ? 18 : 0
                implicitHeight: 18
                enabled: side.closes
                opacity: enabled ? 1 : 0
                text: qsTr("Stop comparing")
                icon.source: Theme.icon("close")
                onClicked: side.closed()
            }
            Caption {
                Layout.fillWidth: true
                Layout.columnSpan: 2
                text: side.summary
                wrapMode: Text.Wrap
                color: Theme.dimText
            }
        }
    }
}

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

// One image of the model, in the place of the view.
Pane {
    id: viewer

    required property Session session
    readonly property TextureList textures: session.textures
    readonly property bool roomy: width > 620

    objectName: "texture viewer"
    padding: 0

    GridLayout {
        id: bar

        x: 6
        y: 6
        width: parent.width - 12
        columns: viewer.roomy ? 2 : 1
        rowSpacing: 4

        RowLayout {
            Layout.column: viewer.roomy ? 1 : 0
            Layout.row: 0

            Choice {
                objectName: "image"
                Layout.fillWidth: true
                Accessible.name: qsTr("Image")
                model: viewer.textures.names
                // A model's images differ at the ends of their names.
                elide: Text.ElideLeft
                listWidth: 420
                chosen: viewer.textures.image
                onActivated: index => viewer.textures.image = index
            }
            IconButton {
                objectName: "close"
                implicitHeight: 24
                text: qsTr("Back to the model (Esc)")
                icon.source: Theme.icon("close")
                onClicked: viewer.textures.image = -1
            }
        }
        RowLayout {
            Layout.column: 0
            Layout.row: viewer.roomy ? 0 : 1
            Layout.fillWidth: !viewer.roomy

            Choice {
                objectName: "channel"
                Layout.preferredWidth: 76
                Accessible.name: qsTr("Channel")
                model: [qsTr("RGBA"), qsTr("RGB"), qsTr("Red"), qsTr("Green"), qsTr("Blue"), qsTr("Alpha")]
                chosen: canvas.channel
                onActivated: index => canvas.channel = index
            }
            Choice {
                objectName: "layout"
                Layout.fillWidth: true
                Layout.preferredWidth: 116
                Accessible.name: qsTr("UV layout")
                model: [qsTr("No UVs"), qsTr("UVs as used"),
                        ...Array.from(Array(viewer.session.inspector.uvSets).keys(), set => qsTr("UV set %1").arg(set))]
                chosen: viewer.textures.layout
                onActivated: index => viewer.textures.layout = index
            }
            Button {
                Layout.preferredWidth: 44
                text: qsTr("Fit")
                onClicked: canvas.fit()
            }
            Button {
                objectName: "full size"
                Layout.preferredWidth: 44
                text: qsTr("1:1")
                onClicked: canvas.zoomTo(1, Qt.point(canvas.width / 2, canvas.height / 2))
            }
        }
    }
    Rectangle {
        anchors.fill: canvas
        color: Theme.field
    }
    TextureCanvas {
        id: canvas

        objectName: "canvas"
        anchors.top: bar.bottom
        anchors.bottom: foot.top
        anchors.topMargin: 6
        width: parent.width
        textures: viewer.textures

        MouseArea {
            id: pointer

            property point last

            anchors.fill: parent
            hoverEnabled: true
            acceptedButtons: Qt.AllButtons
            onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
            onPositionChanged: mouse => {
                if (pressed)
                    canvas.moveBy(Qt.point(mouse.x - last.x, mouse.y - last.y));
                last = Qt.point(mouse.x, mouse.y);
            }
            onWheel: wheel => canvas.zoomTo(canvas.zoom * Math.pow(2, wheel.angleDelta.y / 240), Qt.point(wheel.x, wheel.y))
        }
    }
    RowLayout {
        id: foot

        anchors.bottom: parent.bottom
        x: Theme.margin
        width: parent.width - 2 * Theme.margin
        height: 24

        Caption {
            objectName: "texel"
            Layout.fillWidth: true
            text: (pointer.containsMouse && canvas.zoom > 0 && canvas.texelAt(pointer.last)) || viewer.textures.detail
            color: Theme.dimText
        }
        Caption {
            objectName: "zoom"
            text: qsTr("%1%").arg(Math.round(100 * canvas.zoom))
            color: Theme.dimText
        }
    }
}

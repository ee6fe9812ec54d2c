pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

// A slot's image, and how it lies on the surface.
Popup {
    id: card

    required property Session session
    required property int rowIndex
    required property var entry
    readonly property bool takesTransform: entry.takesTransform ?? false
    readonly property int wrapCount: entry.wrapCount ?? 0
    readonly property var wraps: [qsTr("Repeat"), qsTr("Mirror"), qsTr("Clamp")]

    signal imageRequested

    function place(placement: var) {
        session.editor.placeTexture(rowIndex, placement);
    }

    x: parent.width - width
    y: parent.height + 4
    width: 272
    margins: 4
    padding: Theme.margin
    focus: true
    background: Card {}

    ColumnLayout {
        anchors.fill: parent
        spacing: 4

        RowLayout {
            spacing: Theme.margin

            ImagePreview {
                Layout.preferredWidth: 88
                Layout.preferredHeight: 88
                image: card.entry.image
            }
            ColumnLayout {
                spacing: 2

                Caption {
                    Layout.fillWidth: true
                    text: card.entry.file ?? ""
                    wrapMode: Text.WrapAnywhere
                    maximumLineCount: 3
                }
                Caption {
                    text: card.entry.detail ?? ""
                    color: Theme.dimText
                }
                RowLayout {
                    Button {
                        objectName: "view texture"
                        Layout.fillWidth: true
                        implicitWidth: 50
                        text: qsTr("View")
                        onClicked: {
                            card.session.textures.image = card.entry.imageIndex;
                            card.close();
                        }
                    }
                    Button {
                        Layout.fillWidth: true
                        implicitWidth: 76
                        text: qsTr("Replace…")
                        onClicked: {
                            card.imageRequested();
                            card.close();
                        }
                    }
                }
            }
        }
        Repeater {
            model: card.takesTransform ? [["tiling", qsTr("Tiling")], ["offset", qsTr("Offset")]] : []

            FormRow {
                id: pair

                required property var modelData
                readonly property point value: card.entry[modelData[0]] ?? Qt.point(0, 0)

                objectName: modelData[0]
                label: modelData[1]

                Numbers {
                    numbers: [pair.value.x, pair.value.y]
                    onEntered: (component, number) => {
                        const placement = {};
                        placement[pair.modelData[0]] = component === 0 ? Qt.point(number, pair.value.y) : Qt.point(pair.value.x, number);
                        card.place(placement);
                    }
                }
            }
        }
        FormRow {
            label: qsTr("Rotation in degrees")
            visible: card.takesTransform

            NumberEntry {
                Layout.fillWidth: true
                Accessible.name: qsTr("Rotation")
                value: card.entry.rotation ?? 0
                onEntered: value => card.place({ "rotation": value })
            }
        }
        ChoiceRow {
            label: card.wrapCount === 1 ? qsTr("Wrap") : qsTr("Wrap across")
            visible: card.wrapCount > 0
            choices: card.wraps
            chosen: card.entry.wrapU ?? 0
            onActivated: index => card.place(card.wrapCount === 1 ? { "wrapU": index, "wrapV": index } : { "wrapU": index })
        }
        ChoiceRow {
            label: qsTr("Wrap down")
            visible: card.wrapCount > 1
            choices: card.wraps
            chosen: card.entry.wrapV ?? 0
            onActivated: index => card.place({ "wrapV": index })
        }
        ChoiceRow {
            label: qsTr("UV set")
            visible: card.takesTransform
            choices: Array.from(Array(Math.max(card.session.inspector.uvSets, chosen + 1)).keys(), set => String(set))
            chosen: card.entry.uvSet ?? 0
            onActivated: index => card.place({ "uvSet": index })
        }
        Button {
            objectName: "share placement"
            Layout.fillWidth: true
            visible: card.takesTransform
            text: qsTr("Place the other maps alike")
            onClicked: card.session.editor.sharePlacement(card.rowIndex)
        }
    }
}

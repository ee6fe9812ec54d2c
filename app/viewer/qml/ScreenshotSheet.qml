import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

// Asks for a picture's name and size. Qt's own chooser would offer the first image of the folder, which is a texture.
Sheet {
    id: sheet

    required property Session session
    property url folder
    property size picture

    signal chosen(url file, size picture, bool transparent)
    signal folderRequested

    function side(pixels: real): int {
        return Math.max(1, Math.min(16384, Math.round(pixels)));
    }

    function save() {
        if (name.text.trim() === "")
            return;
        close();
        chosen(Desktop.pictureIn(folder, name.text.trim()), picture, clear.checked);
    }

    objectName: "screenshot"
    title: qsTr("Save a screenshot")
    width: 440
    footer: null
    closePolicy: Popup.CloseOnEscape
    onAboutToShow: {
        folder = Desktop.folderOf(session.view.source);
        picture = Desktop.pixelSizeOf(session.view);
        name.text = Desktop.freePictureName(folder, session.view.source);
    }
    onOpened: {
        name.forceActiveFocus();
        name.select(0, name.text.lastIndexOf("."));
    }

    ColumnLayout {
        anchors.fill: parent

        FormRow {
            label: qsTr("Name")

            Entry {
                id: name

                objectName: "picture name"
                Layout.fillWidth: true
                Accessible.name: qsTr("Name")
                onAccepted: sheet.save()
            }
        }
        FormRow {
            label: qsTr("Folder")

            Caption {
                Layout.fillWidth: true
                text: Desktop.pathOf(sheet.folder)
                elide: Text.ElideLeft
            }
            Button {
                text: qsTr("Choose…")
                onClicked: sheet.folderRequested()
            }
        }
        FormRow {
            label: qsTr("Size in pixels")

            NumberEntry {
                objectName: "picture width"
                Accessible.name: qsTr("Width")
                value: sheet.picture.width
                onEntered: value => sheet.picture = Qt.size(sheet.side(value), sheet.picture.height)
            }
            Caption { text: "×" }
            NumberEntry {
                objectName: "picture height"
                Accessible.name: qsTr("Height")
                value: sheet.picture.height
                onEntered: value => sheet.picture = Qt.size(sheet.picture.width, sheet.side(value))
            }
            Item { Layout.fillWidth: true }
        }
        FormRow {
            label: qsTr("Transparent")

            Toggle {
                id: clear

                objectName: "picture transparent"
                Layout.fillWidth: true
                Accessible.name: qsTr("Transparent")
            }
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight
            Layout.topMargin: 10
            spacing: 8

            Button {
                text: qsTr("Cancel")
                onClicked: sheet.close()
            }
            Button {
                objectName: "save picture"
                text: qsTr("Save")
                enabled: name.text.trim() !== ""
                onClicked: sheet.save()
            }
        }
    }
}

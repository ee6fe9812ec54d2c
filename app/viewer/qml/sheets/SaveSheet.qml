import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

// Asks for a new file's name and folder, and for what its own rows add. Qt's chooser would offer the first file of the
// folder, which is a part of the model.
Sheet {
    id: sheet

    required property Dialogs dialogs
    // Of the name that is offered, such as "-small.glb".
    required property string ending
    default property alias rows: extra.data
    readonly property Session session: dialogs.session
    property url folder

    signal chosen(url file)

    function save() {
        if (name.text.trim() === "")
            return;
        // A field that is being typed in hands over its value.
        name.forceActiveFocus();
        close();
        // It would cover the progress.
        session.textures.image = -1;
        const file = Desktop.fileIn(folder, name.text.trim(), ending);
        dialogs.guardFile(file, () => chosen(file));
    }

    width: 440
    footer: null
    closePolicy: Popup.CloseOnEscape
    onAboutToShow: {
        folder = Desktop.folderOf(session.view.source);
        name.text = Desktop.freeName(folder, session.view.source, ending);
    }
    onOpened: {
        name.forceActiveFocus();
        name.select(0, name.text.lastIndexOf("."));
    }
    Component.onCompleted: contentItem = page

    readonly property Item page: ColumnLayout {
        FormRow {
            label: qsTr("Name")

            Entry {
                id: name

                objectName: "file name"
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
                onClicked: sheet.dialogs.chooseFolder(qsTr("Choose a folder"), chosen => sheet.folder = chosen)
            }
        }
        ColumnLayout { id: extra }
        RowLayout {
            Layout.alignment: Qt.AlignRight
            Layout.topMargin: 10
            spacing: 8

            Button {
                text: qsTr("Cancel")
                onClicked: sheet.close()
            }
            Button {
                objectName: "save file"
                text: qsTr("Save")
                enabled: name.text.trim() !== ""
                onClicked: sheet.save()
            }
        }
    }
}

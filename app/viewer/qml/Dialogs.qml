pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import VitrineViewer

// The questions and file choosers of a window.
Item {
    id: dialogs

    required property Session session

    function chooseFile(title: string, filters: var, then: var) {
        const chooser = fileChooser.createObject(dialogs, {
            "title": title,
            "nameFilters": filters,
            "then": then
        }) as FileDialog;
        chooser.open();
    }

    function chooseModel() {
        chooseFile(qsTr("Open a 3D file"), Desktop.modelFilters, file => session.open(file));
    }

    function chooseEnvironment() {
        chooseFile(qsTr("Choose an environment"), [qsTr("Panoramas and cube maps (*.hdr *.exr *.dds *.ktx *.ktx2)")], file => {
            session.preferences.environment = file;
        });
    }

    function chooseEffect() {
        chooseFile(qsTr("Choose an effect"), [qsTr("Descriptions (*.json)")], file => {
            session.view.effects = Array.from(new Set(Array.of(...session.view.effects, Desktop.pathOf(file))));
        });
    }

    function chooseImage(row: int) {
        chooseFile(qsTr("Choose a texture"), [qsTr("Images (*.png *.jpg *.jpeg *.webp)"), qsTr("All files (*)")],
                   file => session.setImage(row, file));
    }

    function chooseScreenshot() {
        screenshotSheet.open();
    }

    function saveScreenshot(file: url, picture: size, transparent: bool) {
        const save = () => session.saveScreenshot(file, picture, transparent);
        if (Desktop.isPartOfModel(session.view, file))
            tell(qsTr("Choose another name"), qsTr("The model uses %1.").arg(Desktop.nameOf(file)));
        else if (Desktop.exists(file))
            question.ask(qsTr("Replace the file?"), qsTr("%1 already exists.").arg(Desktop.nameOf(file)),
                         [{ "text": qsTr("Replace"), "then": save }, { "text": qsTr("Cancel") }]);
        else
            save();
    }

    function chooseFolder(title: string, then: var) {
        const chooser = folderChooser.createObject(dialogs, { "title": title, "then": then }) as FolderDialog;
        chooser.open();
    }

    function chooseMaterials() {
        chooseFolder(qsTr("Choose a folder of material descriptions"),
                     folder => session.reloader.addMaterials(Desktop.pathOf(folder)));
    }

    function tell(title: string, message: string) {
        question.ask(title, message, [{ "text": qsTr("OK") }]);
    }

    // Choosers are made when needed: each costs a launch tens of milliseconds.
    Component {
        id: fileChooser

        FileDialog {
            property var then: file => {}

            currentFolder: Desktop.folderOf(dialogs.session.view.source)
            onAccepted: {
                then.call(null, selectedFile);
                destroy();
            }
            onRejected: destroy()
        }
    }

    Component {
        id: folderChooser

        FolderDialog {
            property var then: folder => {}

            currentFolder: Desktop.folderOf(dialogs.session.view.source)
            onAccepted: {
                then.call(null, selectedFolder);
                destroy();
            }
            onRejected: destroy()
        }
    }

    ScreenshotSheet {
        id: screenshotSheet

        session: dialogs.session
        onChosen: (file, picture, transparent) => dialogs.saveScreenshot(file, picture, transparent)
        onFolderRequested: dialogs.chooseFolder(qsTr("Choose a folder for the picture"), chosen => folder = chosen)
    }

    Question {
        id: question
    }

    Connections {
        target: dialogs.session

        function onUnsavedEditsFound(then: var) {
            const save = { "text": qsTr("Save"), "then": () => dialogs.session.save(then) };
            question.ask(qsTr("Unsaved edits"), qsTr("The materials of %1 have been edited.").arg(dialogs.session.fileName),
                         [{ "text": qsTr("Discard"), "then": then }, { "text": qsTr("Cancel") },
                          ...(dialogs.session.edits.canSave ? [save] : [])]);
        }

        function onChangedFilesFound(files: var, then: var) {
            question.ask(qsTr("Changed on disk"),
                         qsTr("Another program has changed %1. Your edits will replace its values, and the rest is kept.")
                             .arg(Array.from(files).join(", ")),
                         [{ "text": qsTr("Save anyway"), "then": then }, { "text": qsTr("Cancel") }]);
        }

        function onFailed(message: string) {
            dialogs.tell(qsTr("There was a problem"), message);
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import VitrineViewer

// The questions and file choosers of a window.
Item {
    id: dialogs

    required property Session session
    readonly property var sheets: ({})

    // `then` gets a file, or with `many` a list.
    function chooseFile(title: string, filters: var, then: var, many: var) {
        const chooser = fileChooser.createObject(dialogs, {
            "title": title,
            "nameFilters": filters,
            "fileMode": many ? FileDialog.OpenFiles : FileDialog.OpenFile,
            "then": then
        }) as FileDialog;
        chooser.open();
    }

    function chooseModel() {
        chooseFile(qsTr("Open 3D files"), Desktop.modelFilters, files => session.openAll(files), true);
    }

    function chooseModelFolder() {
        chooseFolder(qsTr("Open a folder of 3D files"), folder => session.openAll([folder]));
    }

    function chooseCompared() {
        chooseFile(qsTr("Compare with"), Desktop.modelFilters, file => session.compareWith(file));
    }

    function chooseTextureFolder() {
        chooseFolder(qsTr("Choose a folder to look for the textures in"), folder => session.relinkFrom(folder));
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

    // Each is made when it is first needed, and then keeps its choices.
    function openSheet(name: string): var {
        if (!(name in sheets))
            sheets[name] = Qt.createComponent(name + ".qml").createObject(dialogs, { "dialogs": dialogs });
        sheets[name].open();
        return sheets[name];
    }

    // `then` may be null.
    function saveAs(then: var) {
        openSheet("SaveAsSheet").then = then;
    }

    function guardFile(file: url, write: var) {
        if (Desktop.isPartOfModel(session.view, file))
            tell(qsTr("Choose another name"), qsTr("The model uses %1.").arg(Desktop.nameOf(file)));
        else if (Desktop.exists(file))
            question.ask(qsTr("Replace the file?"), qsTr("%1 already exists.").arg(Desktop.nameOf(file)),
                         [{ "text": qsTr("Replace"), "then": write }, { "text": qsTr("Cancel") }]);
        else
            write();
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
                then.call(null, fileMode === FileDialog.OpenFiles ? selectedFiles : selectedFile);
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

    Question {
        id: question
    }

    Connections {
        target: dialogs.session

        function onUnsavedEditsFound(then: var) {
            const save = dialogs.session.edits.canSave ? { "text": qsTr("Save"), "then": () => dialogs.session.save(then) }
                                                       : { "text": qsTr("Save as…"), "then": () => dialogs.saveAs(then) };
            question.ask(qsTr("Unsaved edits"), qsTr("The materials of %1 have been edited.").arg(dialogs.session.fileName),
                         [{ "text": qsTr("Discard"), "then": then }, { "text": qsTr("Cancel") }, save]);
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

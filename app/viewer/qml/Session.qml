import QtQuick
import Vitrine
import VitrineViewer

// The state of one window, and what happens between its parts.
QtObject {
    id: session

    required property ModelView view
    required property Preferences preferences

    readonly property SceneTree tree: SceneTree { view: session.view }
    readonly property Edits edits: Edits { view: session.view }
    readonly property Ruler ruler: Ruler { view: session.view }
    readonly property Inspector inspector: Inspector {
        view: session.view
        node: session.tree.selected
    }
    readonly property MaterialEditor editor: MaterialEditor {
        view: session.view
        edits: session.edits
    }
    readonly property Review review: Review {
        view: session.view
        active: session.showsReview
        node: session.tree.selected
        material: session.editor.material
    }
    readonly property Reloader reloader: Reloader {
        view: session.view
        edits: session.edits
        automatic: session.preferences.reloadsOnChange
    }
    readonly property Aids aids: Aids {
        view: session.view
        grid: sceneHasFloor ? session.preferences.gridOverFloor : session.preferences.grid
        gridColor: session.view.background.hslLightness < 0.5 ? "#d0d0d0" : "black"
        // An outline would hide the edges of the material that is being tuned.
        outlined: session.tab === 1 && session.preferences.showsPanels ? -1 : session.tree.selected
    }

    readonly property var problems: [...reloader.diagnostics, ...view.diagnostics]
    readonly property var errors: problems.filter(problem => problem.severity === "error")
    readonly property string fileName: Desktop.nameOf(view.source)
    // The last file before this one that could be shown.
    property url lastOpened
    property bool measuring: false
    property bool showsProblems: false
    property bool showsReview: false
    property int tab: 0

    // The window asks, and calls `then` if the user goes on.
    signal unsavedEditsFound(var then)
    signal changedFilesFound(var files, var then)
    signal failed(string message)
    signal announced(string message)

    function guardEdits(then: var) {
        if (edits.modified)
            unsavedEditsFound(then);
        else
            then();
    }

    function open(file: url) {
        if (/\.(hdr|exr)$/i.test(Desktop.nameOf(file))) {
            preferences.environment = file;
            return;
        }
        if (String(file) === String(view.source)) {
            reload();
            return;
        }
        guardEdits(() => {
            if (view.status === AssetView.Ready)
                lastOpened = view.source;
            view.resetChoices();
            view.source = file;
            if (String(file).startsWith("file:"))
                preferences.remember(Desktop.pathOf(file));
        });
    }

    function reload() {
        if (edits.changedOnDisk().length === 0) {
            reloader.reload();
            return;
        }
        guardEdits(() => {
            edits.discard();
            reloader.reload();
        });
    }

    function save(then: var) {
        const write = () => {
            const problems = edits.save();
            if (problems !== "")
                failed(problems);
            if (edits.modified)
                return;
            announced(qsTr("Saved"));
            then();
        };
        const changed = edits.changedOnDisk();
        if (changed.length > 0)
            changedFilesFound(changed, write);
        else
            write();
    }

    function setImage(row: int, file: url) {
        const problem = editor.setImage(row, file);
        if (problem !== "")
            failed(problem);
    }

    function copyScreenshot() {
        aids.hidden = true;
        Desktop.copyScreenshot(view);
        aids.hidden = false;
        announced(qsTr("Copied the picture"));
    }

    function saveScreenshot(file: url, picture: size, transparent: bool) {
        aids.hidden = true;
        view.isClear = transparent;
        const problem = Desktop.saveScreenshot(view, file, picture);
        view.isClear = false;
        aids.hidden = false;
        if (problem !== "")
            failed(problem);
        else
            announced(qsTr("Saved %1").arg(Desktop.nameOf(file)));
    }

    function pick(point: point) {
        if (measuring)
            ruler.addAt(point);
        else
            editor.material = tree.selectAt(point);
    }

    // Either may be -1.
    function selectUser(node: int, material: int) {
        if (node >= 0)
            tree.selected = node;
        editor.material = material;
    }

    function copyRenderCommand() {
        Desktop.copyRenderCommand(view, reloader.materialFolders);
        announced(edits.modified || tree.hidesAny ? qsTr("Copied the command, which knows nothing of hidden nodes and unsaved edits")
                                                  : qsTr("Copied the command"));
    }

    function toggleGrid() {
        if (aids.sceneHasFloor)
            preferences.gridOverFloor = !preferences.gridOverFloor;
        else
            preferences.grid = !preferences.grid;
    }

    onMeasuringChanged: ruler.clear()

    readonly property Connections followsSelection: Connections {
        target: session.inspector

        function onNodeChanged() {
            const used = Array.from(session.inspector.materials);
            if (used.length > 0 && !used.includes(session.editor.material))
                session.editor.material = used[0];
        }
    }
}

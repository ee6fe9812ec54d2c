import QtQuick
import Vitrine
import VitrineViewer

// The state of one window, and what happens between its parts.
QtObject {
    id: session

    required property ModelView view
    required property Preferences preferences
    required property string program

    readonly property SceneTree tree: SceneTree { view: session.view }
    readonly property Edits edits: Edits { view: session.view }
    readonly property Ruler ruler: Ruler { view: session.view }
    readonly property Inspector inspector: Inspector {
        view: session.view
        node: session.tree.selected
        primitive: session.tree.primitive
    }
    readonly property ClipKeys clipKeys: ClipKeys {
        view: session.view
        node: session.tree.selected
    }
    readonly property TextureList textures: TextureList { view: session.view }
    readonly property LightMeter meter: LightMeter { view: session.view }
    readonly property Comparison comparison: Comparison { view: session.view }
    readonly property MaterialEditor editor: MaterialEditor {
        view: session.view
        edits: session.edits
    }
    readonly property Review review: Review {
        view: session.view
        active: session.showsReview
        node: session.tree.selected
        primitive: session.tree.primitive
        material: session.editor.material
    }
    readonly property Reloader reloader: Reloader {
        view: session.view
        edits: session.edits
        automatic: session.preferences.reloadsOnChange
    }
    readonly property Shots shots: Shots {
        view: session.view
        reloader: session.reloader
        onLookRestored: look => {
            session.view.takeLook(look);
            if (look.measuresExposure)
                session.exposeAutomatically();
        }
    }
    readonly property Exporter exporter: Exporter {
        view: session.view
        reloader: session.reloader
        program: session.program
        onFailed: message => session.failed(message)
    }
    readonly property Aids aids: Aids {
        view: session.view
        review: session.review
        // They would be on one side of the wipe only.
        hidden: session.isComparing || session.takesPicture
        primitive: session.tree.primitive
        grid: sceneHasFloor ? session.preferences.gridOverFloor : session.preferences.grid
        gridColor: session.view.background.hslLightness < 0.5 ? "#d0d0d0" : "black"
        // An outline would hide the edges of the material that is being tuned.
        outlined: session.tab === 1 && session.preferences.showsPanels ? -1 : session.tree.selected
    }

    readonly property var problems: grouped([...reloader.diagnostics, ...view.diagnostics, ...shots.diagnostics])
    readonly property var errors: problems.filter(problem => problem.severity === "error")
    readonly property bool hasModel: inspector.summary !== ""
    readonly property string fileName: Desktop.nameOf(view.source)
    // The last file before this one that could be shown.
    property url lastOpened
    // What was opened together, as from Desktop.modelsAt().
    property var files: []
    property var fileNames: []
    readonly property int fileIndex: files.findIndex(path => String(Desktop.urlOf(path)) === String(view.source))
    property url compared
    readonly property bool isComparing: String(compared) !== ""
    property bool takesPicture: false
    property bool measuring: false
    property bool showsProblems: false
    property bool showsReview: false
    property int tab: 0

    // The window asks, and calls `then` if the user goes on.
    signal unsavedEditsFound(var then)
    signal changedFilesFound(var files, var then)
    signal failed(string message)
    signal announced(string message)

    // Warnings that differ only in names and numbers become one, with the rest as its `others`.
    function grouped(diagnostics: var): var {
        const groups = new Map();
        for (const one of diagnostics) {
            const kind = one.severity === "error" ? one.text : one.cause.replace(/"[^"]*"|\d+/g, "");
            if (groups.has(kind))
                groups.get(kind).others.push(one);
            else
                groups.set(kind, Object.assign({ "others": [] }, one));
        }
        return Array.from(groups.values());
    }

    // Says what went wrong, if anything did.
    function succeeds(problem: string): bool {
        if (problem !== "")
            failed(problem);
        return problem === "";
    }

    function guardEdits(then: var) {
        if (edits.modified)
            unsavedEditsFound(then);
        else
            then();
    }

    function openAll(urls: var) {
        const found = Desktop.modelsAt(Array.from(urls));
        if (!succeeds(found.problem ?? "") || found.paths.length === 0)
            return;
        const first = Desktop.urlOf(found.paths[0]);
        if (found.paths.length === 1) {
            open(first);
            return;
        }
        guardEdits(() => {
            files = Array.from(found.paths);
            fileNames = Array.from(found.names);
            show(first, false);
        });
    }

    // Among the files that were opened together, or else in the folder.
    function openNeighbour(step: int) {
        open(fileIndex < 0 ? Desktop.neighbourOf(view.source, step)
                           : Desktop.urlOf(files[(fileIndex + step + files.length) % files.length]));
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
        guardEdits(() => show(file, false));
    }

    // Drops any edits.
    function show(file: url, keepsCamera: bool) {
        if (String(file) === String(view.source)) {
            edits.discard();
            reloader.reload();
            return;
        }
        if (view.status === AssetView.Ready)
            lastOpened = view.source;
        compared = "";
        aids.weights = false;
        view.resetChoices();
        view.camera.autoFrame = !keepsCamera;
        reloader.lookBeside(file);
        view.source = file;
        view.textureFolders = [];
        if (String(file).startsWith("file:"))
            preferences.remember(Desktop.pathOf(file));
    }

    // An empty URL ends the comparison.
    function compareWith(file: url) {
        compared = "";
        textures.image = -1;
        reloader.lookBeside(file);
        compared = file;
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
            succeeds(edits.save());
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
        succeeds(editor.setImage(row, file));
    }

    function relinkFrom(folder: url) {
        const missing = edits.missingImages.length;
        announced(qsTr("Missing images found: %1 of %2").arg(edits.relinkFrom(folder)).arg(missing));
    }

    // Returns what `take` does.
    function withoutAids(take: var): var {
        takesPicture = true;
        const result = take();
        takesPicture = false;
        return result;
    }

    function copyScreenshot() {
        withoutAids(() => Desktop.copyScreenshot(view));
        announced(qsTr("Copied the picture"));
    }

    function saveScreenshot(file: url, picture: size, transparent: bool) {
        view.isClear = transparent;
        const problem = withoutAids(() => Desktop.saveScreenshot(view, file, picture));
        view.isClear = false;
        if (succeeds(problem))
            announced(qsTr("Saved %1").arg(Desktop.nameOf(file)));
    }

    function exposeAutomatically() {
        meter.burntOut = false;
        view.exposureShift = withoutAids(() => meter.measure()) - preferences.exposure;
    }

    function takeStudio() {
        view.takeLook(Object.assign({}, shots.studioLook(), { "exposure": view.look.exposure }));
        preferences.grid = false;
    }

    function pick(point: point) {
        if (measuring)
            ruler.addAt(point);
        else
            editor.material = tree.selectAt(point);
    }

    // A row of the review.
    function selectUser(parts: var) {
        if (parts.node >= 0)
            tree.select(parts.node, parts.primitive);
        editor.material = parts.material;
        if (textures.image >= 0 && parts.image >= 0)
            textures.image = parts.image;
    }

    function copyRenderCommand() {
        Desktop.copyText(shots.renderCommand());
        announced(edits.modified ? qsTr("Copied the command. It draws the file as it was last saved")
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

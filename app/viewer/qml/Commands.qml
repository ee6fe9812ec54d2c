import QtQuick
import Vitrine
import VitrineViewer

// All that the menus, the tool bar and the keys can do.
Item {
    id: commands

    required property Session session
    required property Dialogs dialogs
    readonly property ModelView view: session.view
    readonly property Preferences preferences: session.preferences
    readonly property bool onDisk: String(view.source).startsWith("file:")
    readonly property bool hasSelection: session.tree.selected >= 0
    readonly property bool hasClips: view.playback.clips.length > 0

    signal quitRequested
    signal searchRequested
    signal fullScreenRequested

    readonly property Command open: Command {
        text: qsTr("Open…")
        shortcut: "Ctrl+O"
        icon.source: Theme.icon("open")
        onTriggered: commands.dialogs.chooseModel()
    }
    readonly property Command openFolder: Command {
        text: qsTr("Open folder…")
        shortcut: "Ctrl+Shift+O"
        onTriggered: commands.dialogs.chooseModelFolder()
    }
    readonly property Command compare: Command {
        text: on ? qsTr("Stop comparing") : qsTr("Compare with…")
        shortcut: "Ctrl+D"
        enabled: commands.session.hasModel
        on: commands.session.isComparing
        onTriggered: on ? commands.session.compareWith("") : commands.dialogs.chooseCompared()
    }
    readonly property Command previousFile: Command {
        text: qsTr("Previous file")
        shortcut: "PgUp"
        enabled: commands.onDisk
        onTriggered: commands.session.openNeighbour(-1)
    }
    readonly property Command nextFile: Command {
        text: qsTr("Next file")
        shortcut: "PgDown"
        enabled: commands.onDisk
        onTriggered: commands.session.openNeighbour(1)
    }
    readonly property Command reload: Command {
        text: qsTr("Reload")
        shortcut: "F5"
        onTriggered: commands.session.reload()
    }
    readonly property Command autoReload: Command {
        text: qsTr("Reload when files change")
        on: commands.preferences.reloadsOnChange
        onTriggered: commands.preferences.reloadsOnChange = !on
    }
    readonly property Command loadMaterials: Command {
        text: qsTr("Load material descriptions…")
        onTriggered: commands.dialogs.chooseMaterials()
    }
    readonly property Command relink: Command {
        text: qsTr("Find missing textures…")
        enabled: commands.session.edits.missingImages.length > 0
        onTriggered: commands.dialogs.chooseTextureFolder()
    }
    readonly property Command save: Command {
        text: commands.session.edits.canSave ? qsTr("Save") : qsTr("Save…")
        shortcut: "Ctrl+S"
        enabled: commands.session.edits.modified || (commands.session.hasModel && !commands.session.edits.canSave)
        onTriggered: commands.session.edits.canSave ? commands.session.save(() => {}) : commands.saveAs.trigger()
    }
    readonly property Command saveAs: Command {
        text: qsTr("Save as…")
        shortcut: "Ctrl+Shift+S"
        enabled: commands.session.hasModel
        onTriggered: commands.dialogs.saveAs(null)
    }
    readonly property Command exportOptimized: Command {
        text: qsTr("Export optimised…")
        shortcut: "Ctrl+E"
        enabled: commands.session.hasModel
        onTriggered: commands.dialogs.openSheet("ExportSheet")
    }
    readonly property Command saveScreenshot: Command {
        text: qsTr("Save screenshot…")
        shortcut: "F12"
        onTriggered: commands.dialogs.openSheet("ScreenshotSheet")
    }
    readonly property Command copyScreenshot: Command {
        text: qsTr("Copy screenshot")
        shortcut: "Ctrl+Shift+C"
        onTriggered: commands.session.copyScreenshot()
    }
    readonly property Command copyRenderCommand: Command {
        text: qsTr("Copy as render command")
        shortcut: "Ctrl+Shift+R"
        onTriggered: commands.session.copyRenderCommand()
    }
    readonly property Command quit: Command {
        text: qsTr("Quit")
        shortcut: "Ctrl+Q"
        onTriggered: commands.quitRequested()
    }

    readonly property Command undo: Command {
        text: qsTr("Undo")
        shortcut: "Ctrl+Z"
        enabled: commands.session.edits.canUndo
        onTriggered: commands.session.edits.undo()
    }
    readonly property Command redo: Command {
        text: qsTr("Redo")
        shortcut: "Ctrl+Shift+Z"
        enabled: commands.session.edits.canRedo
        onTriggered: commands.session.edits.redo()
    }
    readonly property Command find: Command {
        text: qsTr("Find node")
        shortcut: "Ctrl+F"
        onTriggered: commands.searchRequested()
    }
    readonly property Command hide: Command {
        text: qsTr("Hide or show selection")
        shortcut: "H"
        enabled: commands.hasSelection
        onTriggered: commands.session.tree.toggleVisible(commands.session.tree.selected, commands.session.tree.primitive)
    }
    readonly property Command isolate: Command {
        text: qsTr("Isolate selection")
        shortcut: "I"
        enabled: commands.hasSelection
        onTriggered: commands.session.tree.isolate(commands.session.tree.selected, commands.session.tree.primitive)
    }
    readonly property Command showAll: Command {
        text: qsTr("Show all")
        shortcut: "Shift+H"
        enabled: commands.session.tree.hidesAny
        onTriggered: commands.session.tree.showAll()
    }
    readonly property Command dismiss: Command {
        text: commands.view.status === AssetView.Loading ? qsTr("Cancel loading")
            : commands.textures.on ? qsTr("Back to the model")
            : commands.session.measuring ? qsTr("Stop measuring") : qsTr("Select nothing")
        keys: "Esc"
        onTriggered: {
            if (commands.view.status === AssetView.Loading)
                commands.view.cancel();
            else if (commands.textures.on)
                commands.textures.trigger();
            else if (commands.session.measuring)
                commands.session.measuring = false;
            else
                commands.session.tree.selected = -1;
        }
    }

    readonly property Command frame: Command {
        text: qsTr("Frame selection")
        shortcut: "F"
        onTriggered: commands.session.tree.frameSelected()
    }
    readonly property Command frameAll: Command {
        text: qsTr("Frame all")
        shortcut: "Home"
        icon.source: Theme.icon("frame")
        onTriggered: commands.view.frameAll()
    }

    component Side: Command {
        required property ModelView target
        required property vector3d direction

        onTriggered: target.camera.lookAlong(direction)
    }
    readonly property list<Command> sides: [
        Side { text: qsTr("Front"); shortcut: "1"; target: commands.view; direction: Qt.vector3d(0, 0, -1) },
        Side { text: qsTr("Back"); shortcut: "Ctrl+1"; target: commands.view; direction: Qt.vector3d(0, 0, 1) },
        Side { text: qsTr("Right"); shortcut: "3"; target: commands.view; direction: Qt.vector3d(-1, 0, 0) },
        Side { text: qsTr("Left"); shortcut: "Ctrl+3"; target: commands.view; direction: Qt.vector3d(1, 0, 0) },
        Side { text: qsTr("Top"); shortcut: "7"; target: commands.view; direction: Qt.vector3d(0, -1, 0) },
        Side { text: qsTr("Bottom"); shortcut: "Ctrl+7"; target: commands.view; direction: Qt.vector3d(0, 1, 0) }
    ]

    readonly property Command orthographic: Command {
        text: qsTr("Orthographic")
        shortcut: "5"
        icon.source: Theme.icon("orthographic")
        on: commands.view.camera.orthographic
        onTriggered: commands.view.camera.orthographic = !on
    }
    readonly property Command nextCamera: Command {
        text: qsTr("Next camera of the file")
        shortcut: "C"
        enabled: commands.view.cameras.length > 0
        onTriggered: commands.view.camera.fileCamera = (commands.view.camera.fileCamera + 1) % commands.view.cameras.length
    }
    readonly property Command fly: Command {
        text: qsTr("Fly")
        shortcut: "Shift+F"
        icon.source: Theme.icon("fly")
        on: commands.view.navigation === AssetView.Fly
        onTriggered: {
            commands.view.navigation = on ? AssetView.Orbit : AssetView.Fly;
            commands.view.forceActiveFocus();
        }
    }
    readonly property Command zUp: Command {
        text: qsTr("Z is up")
        shortcut: "U"
        on: commands.view.zUp
        onTriggered: {
            commands.view.zUp = !on;
            commands.view.frameAll();
        }
    }
    readonly property Command wireframe: Command {
        text: qsTr("Wireframe")
        shortcut: "Z"
        icon.source: Theme.icon("wireframe")
        on: commands.view.surfaces === Look.Wireframe
        onTriggered: commands.view.surfaces = on ? Look.Shaded : Look.Wireframe
    }
    readonly property Command edges: Command {
        text: qsTr("Wireframe over it")
        shortcut: "Shift+Z"
        on: commands.view.edges
        onTriggered: commands.view.edges = !on
    }
    readonly property Command normalLines: Command {
        text: qsTr("Normal lines")
        shortcut: "Shift+N"
        on: commands.view.normalLines
        onTriggered: commands.view.normalLines = !on
    }
    readonly property Command grid: Command {
        text: qsTr("Grid")
        shortcut: "G"
        icon.source: Theme.icon("grid")
        on: commands.session.aids.grid
        onTriggered: commands.session.toggleGrid()
    }
    readonly property Command gizmo: Command {
        text: qsTr("Axes")
        on: commands.preferences.gizmo
        onTriggered: commands.preferences.gizmo = !on
    }
    readonly property Command bounds: Command {
        text: qsTr("Bounds")
        shortcut: "B"
        on: commands.session.aids.bounds
        onTriggered: commands.session.aids.bounds = !on
    }
    readonly property Command skeleton: Command {
        text: qsTr("Skeleton")
        shortcut: "K"
        enabled: commands.session.inspector.hasSkeleton
        on: commands.session.aids.skeleton
        onTriggered: commands.session.aids.skeleton = !on
    }
    readonly property Command weights: Command {
        text: qsTr("Bone weights")
        shortcut: "Shift+K"
        enabled: commands.session.inspector.hasSkeleton
        on: commands.session.aids.weights
        onTriggered: commands.session.aids.weights = !on
    }
    readonly property Command studio: Command {
        text: qsTr("Studio preset")
        onTriggered: commands.session.takeStudio()
    }
    readonly property Command autoExposure: Command {
        text: qsTr("Auto exposure")
        enabled: commands.session.hasModel
        onTriggered: commands.session.exposeAutomatically()
    }
    readonly property Command measure: Command {
        text: qsTr("Measure")
        shortcut: "M"
        icon.source: Theme.icon("ruler")
        on: commands.session.measuring
        onTriggered: commands.session.measuring = !on
    }

    readonly property Command play: Command {
        text: commands.view.playback.playing ? qsTr("Pause") : qsTr("Play")
        keys: "Space"
        icon.source: Theme.icon(commands.view.playback.playing ? "pause" : "play")
        enabled: commands.hasClips
        onTriggered: commands.view.playback.playing = !commands.view.playback.playing
    }
    readonly property Command stepBack: Command {
        text: qsTr("Previous frame")
        shortcut: ","
        icon.source: Theme.icon("step-back")
        enabled: commands.hasClips
        onTriggered: commands.view.playback.step(-1)
    }
    readonly property Command stepForward: Command {
        text: qsTr("Next frame")
        shortcut: "."
        icon.source: Theme.icon("step-forward")
        enabled: commands.hasClips
        onTriggered: commands.view.playback.step(1)
    }
    readonly property Command previousKey: Command {
        text: qsTr("Previous key")
        shortcut: "["
        enabled: commands.hasClips
        onTriggered: commands.session.clipKeys.step(-1)
    }
    readonly property Command nextKey: Command {
        text: qsTr("Next key")
        shortcut: "]"
        enabled: commands.hasClips
        onTriggered: commands.session.clipKeys.step(1)
    }
    readonly property Command loop: Command {
        text: qsTr("Loop")
        shortcut: "L"
        icon.source: Theme.icon("loop")
        enabled: commands.hasClips
        on: commands.view.playback.loop
        onTriggered: commands.view.playback.loop = !on
    }

    readonly property Command tree: Command {
        text: qsTr("Scene tree")
        shortcut: "T"
        on: commands.preferences.showsTree
        onTriggered: commands.preferences.showsTree = !on
    }
    readonly property Command panels: Command {
        text: qsTr("Side panels")
        shortcut: "N"
        on: commands.preferences.showsPanels
        onTriggered: commands.preferences.showsPanels = !on
    }
    readonly property Command problems: Command {
        text: qsTr("Problems")
        shortcut: "P"
        on: commands.session.showsProblems
        onTriggered: commands.session.showsProblems = !on
    }
    readonly property Command review: Command {
        text: qsTr("Review")
        shortcut: "R"
        on: commands.session.showsReview
        onTriggered: commands.session.showsReview = !on
    }
    readonly property Command textures: Command {
        text: qsTr("Textures")
        shortcut: "X"
        enabled: commands.session.textures.names.length > 0
        on: commands.session.textures.image >= 0
        onTriggered: commands.session.textures.image = on ? -1 : 0
    }
    readonly property Command darkTheme: Command {
        text: qsTr("Dark theme")
        on: commands.preferences.darkTheme
        onTriggered: commands.preferences.darkTheme = !on
    }
    readonly property Command fullScreen: Command {
        text: qsTr("Full screen")
        shortcut: "F11"
        onTriggered: commands.fullScreenRequested()
    }
    readonly property Command cheatSheet: Command {
        text: qsTr("Mouse and keys")
        shortcut: "F1"
        onTriggered: sheet.open()
    }
    readonly property Command about: Command {
        text: qsTr("About Vitrine")
        onTriggered: commands.dialogs.tell(text, qsTr("Vitrine %1, a viewer of 3D assets, under the MIT licence.").arg(Desktop.version))
    }

    CheatSheet {
        id: sheet

        groups: [
            {
                "title": qsTr("File"),
                "commands": [commands.open, commands.openFolder, commands.compare, commands.previousFile,
                             commands.nextFile, commands.reload, commands.save, commands.saveAs, commands.exportOptimized,
                             commands.saveScreenshot, commands.copyScreenshot, commands.copyRenderCommand, commands.quit]
            },
            {
                "title": qsTr("Edit"),
                "commands": [commands.undo, commands.redo, commands.find, commands.hide, commands.isolate,
                             commands.showAll, commands.dismiss]
            },
            {
                "title": qsTr("Camera"),
                "commands": [commands.frame, commands.frameAll, commands.orthographic, commands.nextCamera, commands.fly,
                    ...Array.from(commands.sides)]
            },
            {
                "title": qsTr("View"),
                "commands": [commands.zUp, commands.wireframe, commands.edges, commands.normalLines, commands.grid,
                             commands.bounds, commands.skeleton, commands.weights, commands.textures,
                             commands.measure, commands.tree, commands.panels, commands.problems, commands.review,
                             commands.fullScreen]
            },
            {
                "title": qsTr("Animation"),
                "commands": [commands.play, commands.stepBack, commands.stepForward, commands.previousKey,
                             commands.nextKey, commands.loop]
            }
        ]
    }
}

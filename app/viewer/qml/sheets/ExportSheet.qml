import QtQuick
import VitrineViewer

// The choices of `vitrine optimize`.
SaveSheet {
    id: sheet

    readonly property var textureSides: [4096, 2048, 1024, 512, 256]
    readonly property var qualities: [100, 90, 75, 50]
    readonly property var shares: [0.5, 0.25, 0.1]
    readonly property Connections outcome: Connections {
        target: sheet.session.exporter

        function onOptimized(file: url, summary: string, warnings: string) {
            sheet.session.announced(summary);
            if (compares.on)
                sheet.session.compareWith(file);
            if (warnings !== "")
                sheet.dialogs.tell(qsTr("Exported, with warnings"), warnings);
        }
    }

    function options(): var {
        return ["--for=" + screen.size.width + "x" + screen.size.height,
                // As an option, the limit makes an error of what is otherwise a warning.
                ...(error.value === 2 ? [] : ["--max-error=" + error.value]),
                ...[[], ["--compress=draco"], ["--compress=meshopt"], ["--compress=none"], ["--plain"]][compression.chosen],
                ...[[], ["--skip=simplify"], ...shares.map(share => ["--simplify=" + share])][triangles.chosen],
                ...[[], ["--skip=resize"], ...textureSides.map(side => ["--texture-size=" + side])][sides.chosen],
                ...[[], ...qualities.map(value => ["--texture-quality=" + value])][quality.chosen],
                ...(prunes.on ? [] : ["--skip=prune"])];
    }

    title: qsTr("Export optimised")
    ending: "-small.glb"
    onChosen: file => session.exporter.optimize(file, options())

    SizeRow {
        id: screen

        objectName: "screen"
        label: qsTr("For a screen of")
        size: Qt.size(1920, 1080)
    }
    SliderRow {
        id: error

        label: qsTr("Allowed error")
        hint: qsTr("The mean difference, of 255, that any view may show. 2 is hard to see.")
        to: 8
        value: 2
        onMoved: moved => value = moved
    }
    Pick {
        id: compression

        label: qsTr("Compression")
        choices: [qsTr("The smallest"), qsTr("Draco"), qsTr("meshopt"), qsTr("None for meshes"), qsTr("Plain: no extension")]
    }
    Pick {
        id: triangles

        label: qsTr("Triangles")
        choices: [qsTr("As few as look the same"), qsTr("All"), ...sheet.shares.map(share => qsTr("%1%").arg(100 * share))]
    }
    Pick {
        id: sides

        label: qsTr("Texture size")
        choices: [qsTr("As small as looks the same"), qsTr("Unchanged"), ...sheet.textureSides.map(side => qsTr("At most %1").arg(side))]
    }
    Pick {
        id: quality

        label: qsTr("Texture quality")
        choices: [qsTr("As low as looks the same"), ...sheet.qualities.map(value => value === 100 ? qsTr("Lossless") : String(value))]
    }
    ToggleRow {
        id: prunes

        label: qsTr("Drop the unused")
        on: true
        onToggled: on = !on
    }
    ToggleRow {
        id: compares

        label: qsTr("Then compare")
        on: true
        onToggled: on = !on
    }

    component Pick: ChoiceRow {
        chosen: 0
        onActivated: index => chosen = index
    }
}

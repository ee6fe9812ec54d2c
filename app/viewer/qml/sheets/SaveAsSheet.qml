import QtQuick
import QtQuick.Layouts
import VitrineViewer

SaveSheet {
    id: sheet

    // What to do once the file is written. By default the window shows it.
    property var then: null
    readonly property Connections outcome: Connections {
        target: sheet.session.exporter

        function onSaved(file: url, warnings: string) {
            sheet.session.announced(qsTr("Saved %1").arg(Desktop.nameOf(file)));
            if (sheet.then)
                sheet.then.call(null);
            else
                sheet.session.show(file, true);
            if (warnings !== "")
                sheet.dialogs.tell(qsTr("Saved, but not all of it"), warnings);
        }
    }

    title: qsTr("Save as")
    ending: ".glb"
    onChosen: file => session.exporter.saveAs(file)

    Caption {
        Layout.fillWidth: true
        text: qsTr("The model and its edits go into a new .glb, .gltf or .omesh. The original stays as it is.")
        wrapMode: Text.Wrap
        color: Theme.dimText
    }
}

import QtQuick
import VitrineViewer

SaveSheet {
    id: sheet

    title: qsTr("Save a screenshot")
    ending: ".png"
    onAboutToShow: picture.size = Desktop.pixelSizeOf(session.view)
    onChosen: file => session.saveScreenshot(file, picture.size, clear.on)

    SizeRow {
        id: picture

        objectName: "picture"
        label: qsTr("Size in pixels")
    }
    ToggleRow {
        id: clear

        label: qsTr("Transparent")
        onToggled: on = !on
    }
}

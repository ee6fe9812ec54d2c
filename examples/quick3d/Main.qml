pragma ComponentBehavior: Bound
import QtQuick

// One car and one set of material descriptions, drawn by both renderers. Drag to turn it, and choose a paint.
Window {
    id: window

    property color paint: "#b0101a"
    readonly property real radians: (40 - drag.persistentTranslation.x / 3) * Math.PI / 180
    readonly property vector3d eye: Qt.vector3d(9.5 * Math.sin(radians), 3.4, 9.5 * Math.cos(radians))
    readonly property vector3d target: Qt.vector3d(0, 0.55, 0)

    component Caption: Text {
        y: 16
        anchors.horizontalCenter: parent.horizontalCenter
        color: "#c8d0da"
        font.pixelSize: 18
    }

    width: 1120
    height: 480
    visible: true
    color: "#262b33"
    title: qsTr("One description, two renderers")

    Row {
        OnQt3D {
            width: window.width / 2
            height: window.height
            eye: window.eye
            target: window.target
            paint: window.paint
            clearColor: window.color

            Caption { text: "Qt3D" }
        }
        OnQuick3D {
            width: window.width / 2
            height: window.height
            eye: window.eye
            target: window.target
            paint: window.paint
            clearColor: window.color

            Caption { text: "Qt Quick 3D" }
        }
    }
    DragHandler { id: drag; target: null }
    Row {
        anchors { bottom: parent.bottom; horizontalCenter: parent.horizontalCenter; margins: 20 }
        spacing: 12

        Repeater {
            model: ["#b0101a", "#1450b4", "#14784a", "#d89a20", "#b8bcc4"]

            Rectangle {
                id: swatch

                required property color modelData

                width: 36
                height: 36
                radius: 18
                color: modelData
                border { color: "white"; width: Qt.colorEqual(window.paint, modelData) ? 2 : 0 }

                TapHandler { onTapped: window.paint = swatch.modelData }
            }
        }
    }
}

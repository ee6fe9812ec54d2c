import QtQuick
import QtQuick.Layouts
import VitrineViewer

ColumnLayout {
    id: picker

    required property color value
    required property bool hasAlpha
    property alias details: more.data
    // A grey has no hue, so the last one is kept.
    property real hue: 0

    signal moved(color value)
    signal finished

    function takeHue() {
        if (value.hsvHue >= 0 && !square.pressed && !hues.pressed)
            hue = value.hsvHue;
    }

    spacing: 8
    onValueChanged: takeHue()
    Component.onCompleted: takeHue()

    Rectangle {
        Layout.fillWidth: true
        implicitWidth: 240
        implicitHeight: 140
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: "white" }
            GradientStop { position: 1; color: Qt.hsva(picker.hue, 1, 1, 1) }
        }

        Rectangle {
            anchors.fill: parent
            gradient: Gradient {
                GradientStop { position: 0; color: "transparent" }
                GradientStop { position: 1; color: "black" }
            }
        }
        Rectangle {
            x: picker.value.hsvSaturation * parent.width - width / 2
            y: (1 - picker.value.hsvValue) * parent.height - height / 2
            width: 12
            height: 12
            radius: 6
            color: "transparent"
            border.width: 2
            border.color: picker.value.hslLightness > 0.6 ? "black" : "white"
        }
        MouseArea {
            id: square

            function take() {
                const part = (position, length) => Math.max(0, Math.min(1, position / length));
                picker.moved(Qt.hsva(picker.hue, part(mouseX, width), 1 - part(mouseY, height), picker.value.a));
            }

            objectName: "shades"
            anchors.fill: parent
            preventStealing: true
            onPressed: take()
            onPositionChanged: take()
            onReleased: picker.finished()
        }
    }
    Track {
        id: hues

        Layout.fillWidth: true
        Accessible.name: qsTr("Hue")
        to: 0.999
        stepSize: 0.01
        value: picker.hue
        onMoved: {
            picker.hue = value;
            picker.moved(Qt.hsva(value, picker.value.hsvSaturation, picker.value.hsvValue, picker.value.a));
        }
        onPressedChanged: picker.finished()
        background: Rectangle {
            y: 6
            height: 8
            radius: 4
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0; color: "red" }
                GradientStop { position: 1 / 6; color: "yellow" }
                GradientStop { position: 2 / 6; color: "lime" }
                GradientStop { position: 3 / 6; color: "cyan" }
                GradientStop { position: 4 / 6; color: "blue" }
                GradientStop { position: 5 / 6; color: "magenta" }
                GradientStop { position: 1; color: "red" }
            }
        }
    }
    RowLayout {
        visible: picker.hasAlpha

        Caption { text: qsTr("Alpha") }
        NumberSlider {
            Accessible.name: qsTr("Alpha")
            value: picker.value.a
            onMoved: alpha => picker.moved(Qt.alpha(picker.value, alpha))
            onFinished: picker.finished()
        }
    }
    ColumnLayout {
        id: more

        visible: children.length > 0
    }
}

import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Vitrine
import VitrineViewer

Form {
    id: panel

    required property Commands commands
    readonly property ModelView view: commands.view
    readonly property Preferences preferences: commands.preferences
    readonly property bool ownEnvironment: String(preferences.environment) !== ""

    Heading { text: qsTr("Surfaces") }
    ChoiceRow {
        label: qsTr("Show")
        // In the order of Look.View.
        choices: [qsTr("Shaded"), qsTr("Wireframe"), qsTr("Normals"), qsTr("UV coordinates"), qsTr("UV checker"),
                  qsTr("Base colour"), qsTr("Alpha"), qsTr("Metallic"), qsTr("Roughness"), qsTr("Occlusion"),
                  qsTr("Emission"), qsTr("Shading normals"), qsTr("Clearcoat"), qsTr("Sheen"), qsTr("Transmission")]
        chosen: panel.view.surfaces
        onActivated: index => panel.view.surfaces = index
    }
    ChoiceRow {
        label: qsTr("Section")
        choices: [qsTr("None"), qsTr("Across X"), qsTr("Across Y"), qsTr("Across Z")]
        chosen: panel.view.sectionAxis
        onActivated: index => panel.view.sectionAxis = index
    }
    SliderRow {
        label: qsTr("Position")
        visible: panel.view.sectionAxis > 0
        value: panel.view.sectionPosition
        onMoved: value => panel.view.sectionPosition = value
    }
    ToggleRow {
        label: qsTr("Other side")
        visible: panel.view.sectionAxis > 0
        on: panel.view.sectionFlipped
        onToggled: panel.view.sectionFlipped = !on
    }

    Heading { text: qsTr("Camera") }
    ChoiceRow {
        label: qsTr("Look through")
        visible: panel.view.cameras.length > 0
        choices: [qsTr("Free camera"), ...Array.from(panel.view.cameras, (name, i) => name || qsTr("Camera %1").arg(i))]
        chosen: panel.view.camera.fileCamera + 1
        onActivated: index => panel.view.camera.fileCamera = index - 1
    }
    SliderRow {
        label: qsTr("Field of view")
        from: 5
        to: 120
        value: Math.round(panel.view.camera.fieldOfView * 10) / 10
        onMoved: value => panel.view.camera.fieldOfView = value
    }
    ChoiceRow {
        label: qsTr("Up axis")
        choices: ["Y", "Z"]
        chosen: panel.view.zUp ? 1 : 0
        onActivated: index => {
            if (index !== chosen)
                panel.commands.zUp.trigger();
        }
    }

    Heading { text: qsTr("Light") }
    FormRow {
        label: qsTr("Environment")

        Button {
            id: environment

            Layout.fillWidth: true
            implicitWidth: 40
            text: panel.ownEnvironment ? Desktop.nameOf(panel.preferences.environment) : qsTr("Studio")
            contentItem: Caption {
                leftPadding: 3
                text: environment.text
            }
            onClicked: panel.commands.dialogs.chooseEnvironment()
        }
        IconButton {
            implicitWidth: 20
            implicitHeight: 20
            visible: panel.ownEnvironment
            text: qsTr("Back to the studio")
            icon.source: Theme.icon("close")
            onClicked: panel.preferences.environment = ""
        }
    }
    SliderRow {
        label: qsTr("Rotation")
        from: -180
        to: 180
        value: panel.preferences.environmentRotation
        onMoved: value => panel.preferences.environmentRotation = value
    }
    SliderRow {
        label: qsTr("Intensity")
        to: 4
        value: panel.preferences.environmentIntensity
        onMoved: value => panel.preferences.environmentIntensity = value
    }
    ToggleRow {
        label: qsTr("Shadows")
        on: panel.preferences.shadows
        onToggled: panel.preferences.shadows = !on
    }
    ToggleRow {
        label: qsTr("Ground shadow")
        on: panel.preferences.groundShadow
        onToggled: panel.preferences.groundShadow = !on
    }

    Heading { text: qsTr("Picture") }
    ChoiceRow {
        label: qsTr("Background")
        choices: [qsTr("The theme's"), qsTr("A colour"), qsTr("The environment")]
        chosen: panel.preferences.showEnvironment ? 2 : panel.preferences.ownBackground ? 1 : 0
        onActivated: index => {
            panel.preferences.ownBackground = index === 1;
            panel.preferences.showEnvironment = index === 2;
        }
    }
    FormRow {
        objectName: "setting " + label
        label: qsTr("Colour")
        visible: panel.preferences.ownBackground

        ColorField {
            Accessible.name: qsTr("Background colour")
            value: panel.preferences.background
            onMoved: value => panel.preferences.background = value
        }
    }
    SliderRow {
        label: qsTr("Blur")
        visible: panel.preferences.showEnvironment
        value: panel.preferences.backgroundBlur
        onMoved: value => panel.preferences.backgroundBlur = value
    }
    SliderRow {
        label: qsTr("Exposure")
        from: -5
        to: 5
        value: panel.preferences.exposure
        onMoved: value => panel.preferences.exposure = value
    }
    ChoiceRow {
        label: qsTr("Tone mapping")
        choices: [qsTr("The format's own"), qsTr("PBR Neutral"), qsTr("ACES"), qsTr("Reinhard"), qsTr("None")]
        chosen: panel.preferences.toneMapping - Look.Automatic
        onActivated: index => panel.preferences.toneMapping = index + Look.Automatic
    }
    ToggleRow {
        label: qsTr("Anti-aliasing")
        on: panel.preferences.antiAliasing
        onToggled: panel.preferences.antiAliasing = !on
    }
    Button {
        Layout.fillWidth: true
        Layout.topMargin: 6
        text: qsTr("Reset light and picture")
        onClicked: panel.preferences.resetLook()
    }

    component ChoiceRow: FormRow {
        id: choiceRow

        required property var choices
        required property int chosen

        signal activated(int index)

        objectName: "setting " + label

        Choice {
            objectName: "choice"
            Layout.fillWidth: true
            Accessible.name: choiceRow.label
            model: choiceRow.choices
            chosen: choiceRow.chosen
            onActivated: index => choiceRow.activated(index)
        }
    }

    component SliderRow: FormRow {
        id: sliderRow

        required property real value
        property alias from: slider.from
        property alias to: slider.to

        signal moved(real value)

        objectName: "setting " + label

        NumberSlider {
            id: slider

            Accessible.name: sliderRow.label
            value: sliderRow.value
            onMoved: value => sliderRow.moved(value)
        }
    }

    component ToggleRow: FormRow {
        id: toggleRow

        required property bool on

        signal toggled

        objectName: "setting " + label

        Toggle {
            objectName: "toggle"
            Layout.fillWidth: true
            Accessible.name: toggleRow.label
            checked: toggleRow.on
            onToggled: toggleRow.toggled()
        }
    }
}

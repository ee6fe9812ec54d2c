pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Vitrine
import VitrineViewer

Form {
    id: panel

    required property Commands commands
    required property Inspector inspector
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
    ToggleRow {
        label: qsTr("Own point size")
        visible: panel.inspector.hasPoints
        on: panel.preferences.pointSize > 0
        onToggled: panel.preferences.pointSize = on ? 0 : 3
    }
    SliderRow {
        label: qsTr("Point size")
        visible: panel.inspector.hasPoints && panel.preferences.pointSize > 0
        from: 1
        to: 16
        value: panel.preferences.pointSize
        onMoved: value => panel.preferences.pointSize = value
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
    SliderRow {
        label: qsTr("Softness")
        visible: panel.preferences.shadows
        to: 8
        value: panel.preferences.shadowSoftness
        onMoved: value => panel.preferences.shadowSoftness = value
    }
    SliderRow {
        label: qsTr("Strength")
        visible: panel.preferences.shadows
        value: panel.preferences.shadowStrength
        onMoved: value => panel.preferences.shadowStrength = value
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
        readonly property var curves: [Look.Automatic, Look.Neutral, Look.Aces, Look.Reinhard, Look.Uncharted, Look.None]

        label: qsTr("Tone mapping")
        choices: [qsTr("The format's own"), qsTr("PBR Neutral"), qsTr("ACES"), qsTr("Reinhard"), qsTr("Uncharted"),
                  qsTr("None")]
        chosen: curves.indexOf(panel.preferences.toneMapping)
        onActivated: index => panel.preferences.toneMapping = curves[index]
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
        onClicked: {
            panel.preferences.resetLook();
            panel.view.focusDistance = 0;
        }
    }

    Heading { text: qsTr("Effects") }
    SliderRow {
        label: qsTr("Occlusion")
        to: 2
        value: panel.preferences.ambientOcclusion
        onMoved: value => panel.preferences.ambientOcclusion = value
    }
    SliderRow {
        label: qsTr("Bloom")
        to: 4
        value: panel.preferences.bloom
        onMoved: value => panel.preferences.bloom = value
    }
    ToggleRow {
        label: qsTr("Depth of field")
        on: panel.view.focusDistance > 0
        onToggled: panel.view.focusDistance = on ? 0 : panel.view.targetDistance
    }
    SliderRow {
        label: qsTr("Focus")
        visible: panel.view.focusDistance > 0
        from: panel.view.targetDistance / 20
        to: panel.view.targetDistance * 2
        bounded: false
        value: panel.view.focusDistance
        onMoved: value => panel.view.focusDistance = value
    }
    SliderRow {
        label: qsTr("Aperture")
        visible: panel.view.focusDistance > 0
        from: panel.view.targetDistance / 200
        to: panel.view.targetDistance / 4
        bounded: false
        value: panel.view.aperture || panel.view.focusDistance / 20
        onMoved: value => panel.view.aperture = Math.max(value, 0)
    }
    Repeater {
        model: panel.view.effects

        RowLayout {
            id: effect

            required property string modelData

            objectName: "effect"
            Layout.fillWidth: true

            Caption {
                Layout.fillWidth: true
                text: effect.modelData.split("/").pop()
            }
            IconButton {
                objectName: "remove"
                implicitWidth: 20
                implicitHeight: 20
                text: qsTr("Remove the effect")
                icon.source: Theme.icon("close")
                onClicked: panel.view.effects = Array.from(panel.view.effects).filter(path => path !== effect.modelData)
            }
        }
    }
    Button {
        Layout.fillWidth: true
        text: qsTr("Add an effect of your own…")
        onClicked: panel.commands.dialogs.chooseEffect()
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
        property alias bounded: slider.bounded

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

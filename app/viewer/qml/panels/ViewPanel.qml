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
    readonly property Session session: commands.session
    readonly property var environments: Array.from(Desktop.environments)
    readonly property int environment: environments.findIndex(one => String(one.url) === String(preferences.environment))

    Button {
        objectName: "studio"
        Layout.fillWidth: true
        Layout.topMargin: 6
        text: panel.commands.studio.text
        onClicked: panel.commands.studio.trigger()
    }

    Heading { text: qsTr("Surfaces") }
    ChoiceRow {
        label: qsTr("Show")
        // In the order of Look.View.
        choices: [qsTr("Shaded"), qsTr("Wireframe"), qsTr("Normals"), qsTr("UV coordinates"), qsTr("UV checker"),
                  qsTr("Base colour"), qsTr("Alpha"), qsTr("Metallic"), qsTr("Roughness"), qsTr("Occlusion"),
                  qsTr("Emission"), qsTr("Shading normals"), qsTr("Clearcoat"), qsTr("Sheen"), qsTr("Transmission"),
                  qsTr("Texel density"), qsTr("Face orientation")]
        chosen: panel.view.surfaces
        onActivated: index => panel.view.surfaces = index
    }
    ChoiceRow {
        label: qsTr("UV set")
        visible: panel.view.surfaces === Look.TexCoords || panel.view.surfaces === Look.Checker
        choices: Array.from(Array(Math.max(1, Math.min(4, panel.inspector.uvSets))).keys(), set => String(set))
        chosen: panel.view.uvSet
        onActivated: index => panel.view.uvSet = index
    }
    FormRow {
        objectName: "setting density"
        label: qsTr("Green at texels/%1").arg(panel.inspector.unit)
        visible: panel.view.surfaces === Look.TexelDensity

        NumberEntry {
            objectName: "entry"
            Layout.fillWidth: true
            Accessible.name: qsTr("Texel density")
            value: panel.view.texelDensity
            onEntered: value => panel.view.texelDensity = Math.max(1e-6, Math.min(1e12, value))
        }
    }
    Repeater {
        model: [panel.commands.edges, panel.commands.normalLines, panel.commands.weights]

        ToggleRow {
            required property Command modelData

            label: modelData.text
            visible: modelData.enabled
            on: modelData.on
            onToggled: modelData.trigger()
        }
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

    SavedViews {
        visible: panel.commands.onDisk
        session: panel.session
    }

    Heading { text: qsTr("Light") }
    ChoiceRow {
        label: qsTr("Environment")
        choices: [...panel.environments.map(one => one.name), qsTr("From a file…"),
                  ...(panel.environment < 0 ? [Desktop.nameOf(panel.preferences.environment)] : [])]
        chosen: panel.environment < 0 ? panel.environments.length + 1 : panel.environment
        onActivated: index => {
            if (index < panel.environments.length)
                panel.preferences.environment = panel.environments[index].url;
            else if (index === panel.environments.length)
                panel.commands.dialogs.chooseEnvironment();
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
    ToggleRow {
        label: on ? qsTr("Auto exposure (%1)").arg(panel.view.exposureShift.toFixed(1)) : qsTr("Auto exposure")
        hint: qsTr("Measures this file in the present view, and shifts the exposure by so many stops.")
        on: panel.view.exposureShift !== 0
        onToggled: {
            if (on)
                panel.view.exposureShift = 0;
            else
                panel.session.exposeAutomatically();
        }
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
            panel.view.exposureShift = 0;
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
}

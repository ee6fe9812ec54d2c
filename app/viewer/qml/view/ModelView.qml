import QtQuick
import Vitrine
import VitrineViewer

// The view, with the look that the user has chosen.
AssetView {
    id: view

    required property Preferences preferences
    required property vector3d lowCorner
    required property vector3d highCorner
    readonly property color background: preferences.ownBackground ? preferences.background : Theme.viewport
    // Nothing is drawn behind the model, as for a transparent screenshot.
    property bool isClear: false
    // These are as in Look, where the first is `view`.
    property int surfaces: Look.Shaded
    property bool edges: false
    property bool normalLines: false
    property int uvSet: 0
    property real texelDensity: 1024
    // In stops, on top of the preference. It suits one file's lamps, so it is not remembered.
    property real exposureShift: 0

    // 0 is none, and 1 to 3 are X to Z.
    property int sectionAxis: 0
    // From 0 to 1 across the model.
    property real sectionPosition: 0.5
    property bool sectionFlipped: false
    readonly property vector3d sectionNormal: Qt.vector3d(sectionAxis === 1, sectionAxis === 2, sectionAxis === 3)
        .times(sectionFlipped ? -1 : 1)

    // As in Look. They are in the file's units, so they are not remembered.
    property real focusDistance: 0
    property real aperture: 0
    readonly property real targetDistance: camera.target.minus(camera.position).length()
    // The paths of effects' descriptions.
    property var effects: []

    // Forgets what was chosen for the last file.
    function resetChoices() {
        playback.clip = -1;
        playback.time = 0;
        scene = -1;
        variant = -1;
        zUp = false;
        sectionAxis = 0;
        focusDistance = 0;
        aperture = 0;
        uvSet = 0;
        exposureShift = 0;
    }

    function takeSection(normal: vector3d, offset: real) {
        const along = Array.of(normal.x, normal.y, normal.z);
        sectionAxis = along.findIndex(part => Math.abs(part) > 0.7) + 1;
        sectionFlipped = along[sectionAxis - 1] < 0;
        const span = sectionNormal.dotProduct(highCorner.minus(lowCorner));
        if (span !== 0)
            sectionPosition = (offset - sectionNormal.dotProduct(lowCorner)) / span;
    }

    // Sets the controls to some members of a Look.
    function takeLook(members: var) {
        const special = {
            "background": color => {
                preferences.ownBackground = color.a === 1 && !Qt.colorEqual(color, Theme.viewport);
                if (preferences.ownBackground)
                    preferences.background = color;
            },
            "exposure": stops => exposureShift = stops - preferences.exposure,
            "samples": count => preferences.antiAliasing = count > 1,
            "view": kind => surfaces = kind,
            "sectionNormal": normal => takeSection(normal, members.sectionOffset)
        };
        for (const [name, value] of Object.entries(members)) {
            if (name in special)
                special[name](value);
            else if (name in preferences)
                preferences[name] = value;
            else if (name in view)
                view[name] = value;
        }
    }

    objectName: "view"
    clip: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("3D view")

    look.background: isClear ? "transparent" : background
    look.toneMapping: preferences.toneMapping
    look.exposure: preferences.exposure + exposureShift
    look.samples: preferences.antiAliasing ? 4 : 1
    look.environment: preferences.environment
    look.environmentRotation: preferences.environmentRotation
    look.environmentIntensity: preferences.environmentIntensity
    look.showEnvironment: preferences.showEnvironment && !isClear
    look.backgroundBlur: preferences.backgroundBlur
    look.shadows: preferences.shadows
    look.shadowSoftness: preferences.shadowSoftness
    look.shadowStrength: preferences.shadowStrength
    look.groundShadow: preferences.groundShadow
    look.ambientOcclusion: preferences.ambientOcclusion
    look.bloom: preferences.bloom
    look.focusDistance: focusDistance
    look.aperture: aperture
    look.effects: effects
    look.view: surfaces
    look.edges: edges
    look.normalLines: normalLines
    look.uvSet: uvSet
    look.texelDensity: texelDensity
    look.pointSize: preferences.pointSize
    look.sectionNormal: sectionNormal
    look.sectionOffset: sectionNormal.dotProduct(lowCorner.plus(highCorner.minus(lowCorner).times(sectionPosition)))
}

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
    property int surfaces: Look.Shaded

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
    }

    objectName: "view"
    clip: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("3D view")

    look.background: isClear ? "transparent" : background
    look.toneMapping: preferences.toneMapping
    look.exposure: preferences.exposure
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
    look.pointSize: preferences.pointSize
    look.sectionNormal: sectionNormal
    look.sectionOffset: sectionNormal.dotProduct(lowCorner.plus(highCorner.minus(lowCorner).times(sectionPosition)))
}

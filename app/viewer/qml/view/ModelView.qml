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
    property int surfaces: Look.Shaded

    // 0 is none, and 1 to 3 are X to Z.
    property int sectionAxis: 0
    // From 0 to 1 across the model.
    property real sectionPosition: 0.5
    property bool sectionFlipped: false
    readonly property vector3d sectionNormal: Qt.vector3d(sectionAxis === 1, sectionAxis === 2, sectionAxis === 3)
        .times(sectionFlipped ? -1 : 1)

    // Forgets what was chosen for the last file.
    function resetChoices() {
        playback.clip = -1;
        playback.time = 0;
        scene = -1;
        variant = -1;
        zUp = false;
        sectionAxis = 0;
    }

    objectName: "view"
    clip: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("3D view")

    look.background: background
    look.toneMapping: preferences.toneMapping
    look.exposure: preferences.exposure
    look.samples: preferences.antiAliasing ? 4 : 1
    look.environment: preferences.environment
    look.environmentRotation: preferences.environmentRotation
    look.environmentIntensity: preferences.environmentIntensity
    look.showEnvironment: preferences.showEnvironment
    look.backgroundBlur: preferences.backgroundBlur
    look.shadows: preferences.shadows
    look.groundShadow: preferences.groundShadow
    look.view: surfaces
    look.sectionNormal: sectionNormal
    look.sectionOffset: sectionNormal.dotProduct(lowCorner.plus(highCorner.minus(lowCorner).times(sectionPosition)))
}

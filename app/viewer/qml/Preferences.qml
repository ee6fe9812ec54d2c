import QtQuick
import Vitrine
import VitrineViewer

// What is remembered between runs.
Settings {
    property bool darkTheme: true
    property int windowWidth: 1280
    property int windowHeight: 720
    property bool showsTree: true
    property bool showsPanels: true
    property var panelSizes
    property var recentFiles: []
    property bool reloadsOnChange: true

    property bool grid: true
    property bool gridOverFloor: false
    property bool gizmo: true

    property url environment
    property real environmentRotation: 0
    property real environmentIntensity: 1
    property bool showEnvironment: false
    property real backgroundBlur: 0.2
    property bool ownBackground: false
    property color background: "#303030"
    property real exposure: 0
    property int toneMapping: Look.Automatic
    property bool antiAliasing: true
    property bool shadows: false
    property real shadowSoftness: 1
    property real shadowStrength: 1
    property bool groundShadow: false
    property real ambientOcclusion: 0
    property real bloom: 0
    property real pointSize: 0

    function remember(file: string) {
        const most = 10;
        recentFiles = Array.of(file, ...Array.from(recentFiles || []).filter(other => other !== file)).slice(0, most);
    }

    function resetLook() {
        environment = "";
        environmentRotation = 0;
        environmentIntensity = 1;
        showEnvironment = false;
        backgroundBlur = 0.2;
        ownBackground = false;
        exposure = 0;
        toneMapping = Look.Automatic;
        antiAliasing = true;
        shadows = false;
        shadowSoftness = 1;
        shadowStrength = 1;
        groundShadow = false;
        ambientOcclusion = 0;
        bloom = 0;
        pointSize = 0;
    }
}

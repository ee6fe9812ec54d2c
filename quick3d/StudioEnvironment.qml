import QtQuick
import QtQuick3D
import Vitrine.Quick3D

/// Vitrine's look for a View3D: its studio or a panorama, blending in linear light, and its tone mapping.
SceneEnvironment {
    id: root

    enum ToneMapping { Neutral, Aces, Reinhard, None, Display, Uncharted }

    /// An `.hdr` or `.exr` panorama, or a `.dds` or `.ktx` cube map. Empty is the studio.
    property url source
    /// In degrees, anticlockwise about +Y seen from above.
    property real rotation: 0
    /// A factor on the light of the environment.
    property alias intensity: probe.intensity
    property bool showEnvironment: false
    /// Shown as it is. It may be "transparent".
    property color background: "#303030"
    property int toneMapping: StudioEnvironment.Neutral
    /// In stops.
    property real exposure: 0
    /// Why the source cannot be read, or empty.
    readonly property string error: probe.error

    backgroundMode: showEnvironment ? SceneEnvironment.SkyBox
                                    : background.a < 1 ? SceneEnvironment.Transparent : SceneEnvironment.Color
    clearColor: probe.clearColorFor(background, toneMapping, exposure)
    tonemapMode: SceneEnvironment.TonemapModeNone
    probeOrientation.y: -rotation
    lightProbe: Texture {
        source: probe.url

        ProbeFile {
            id: probe

            host: root
            source: root.source
        }
    }
    effects: Effect {
        readonly property int toneMapping: root.toneMapping
        readonly property real exposureFactor: Math.pow(2, root.exposure)
        readonly property real displayGamma: 2.2
        readonly property bool opaqueBackground: root.backgroundMode !== SceneEnvironment.Transparent

        passes: Pass {
            shaders: Shader {
                stage: Shader.Fragment
                shader: "qrc:/vitrine/quick3d/tones.frag"
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Qt3D.Render as Render
import Vitrine.Kuesa
import Vitrine.Materials

Stage {
    Component {
        id: scene

        Board {
            property alias bloom: bloom
            property alias blur: blur
            property alias depth: depth
            property alias threshold: threshold
            property alias mask: mask
            property alias tone: tone
            property alias occlusion: occlusion
            property alias duotone: duotone

            BloomEffect { id: bloom; threshold: 0.1 }
            BlurEffect { id: blur; blurPassCount: 100 }
            DepthOfFieldEffect { id: depth; radius: 60; focusRange: 1 }
            ThresholdEffect { id: threshold; threshold: 0.5 }
            OpacityMask { id: mask; mask: Render.TextureLoader { source: Qt.resolvedUrl("top-half.png") } }
            ToneMappingAndGammaCorrectionEffect { id: tone }
            AmbientOcclusionEffect { id: occlusion; radius: 1; intensity: 2 }
            DuotoneEffect { id: duotone }
        }
    }

    KuesaCase {
        name: "Effects"

        function test_bloomSpreadsWhatIsAboveTheThreshold() {
            const view = open(scene)
            view.frameGraph.postProcessingEffects = [view.bloom]
            tryVerify(() => pixel(50, 121).g > 0.2 && pixel(50, 128).g < 0.97, patience)
            view.bloom.threshold = 2
            sees(50, 121, "black")
            sees(50, 128, "lime")
        }
        function test_blurAveragesLight() {
            const view = open(scene)
            view.frameGraph.postProcessingEffects = [view.blur]
            // On the edge, half of the light is left.
            tryVerify(() => Math.abs((pixel(50, 24).r + pixel(50, 25).r) / 2 - Math.pow(0.5, 1 / 2.2)) < 0.02, patience)
            view.blur.enabled = false
            sees(50, 24, "black")
        }
        function test_depthOfFieldLeavesTheFocusSharp() {
            const view = open(scene)
            view.frameGraph.postProcessingEffects = [view.depth]
            tryVerify(() => pixel(50, 19).r > 0.3, patience)
            view.depth.focusDistance = 5
            sees(50, 19, "black")
            sees(50, 27, "red")
        }
        function test_thresholdKeepsWhatIsBrighter() {
            const view = open(scene)
            view.frameGraph.postProcessingEffects = [view.threshold]
            sees(50, 150, "lime")
            sees(50, 50, "black")
            view.threshold.threshold = 0.1
            sees(50, 50, "red")
        }
        function test_maskShowsWhatIsUnderTheView() {
            const view = open(scene)
            view.frameGraph.postProcessingEffects = [view.mask]
            sees(50, 50, "red")
            sees(50, 150, "blue")
            sees(100, 20, "black")
        }
        function test_toneMapping_data() {
            const Tone = ToneMappingAndGammaCorrectionEffect
            return [{tag: "exposure", curve: Tone.None, exposure: -2, gamma: 1, red: 0.25},
                    {tag: "Reinhard", curve: Tone.Reinhard, exposure: 0, gamma: 2, red: Math.sqrt(0.5)},
                    {tag: "Uncharted", curve: Tone.Uncharted, exposure: 0, gamma: 1, red: 0.4929}]
        }
        function test_toneMapping(row: var) {
            const view = open(scene)
            view.tone.toneMappingAlgorithm = row.curve
            view.tone.exposure = row.exposure
            view.tone.gamma = row.gamma
            view.frameGraph.postProcessingEffects = [view.tone]
            sees(50, 50, Qt.rgba(row.red, 0, 0, 1))
        }
        function test_occlusionShadesBesideWhatIsNearer() {
            const view = open(scene)
            view.scene.transform("Left").scale = 3
            view.scene.transform("Right").translation = Qt.vector3d(-1, 1, 0.4)
            sees(80, 50, "red")
            view.frameGraph.postProcessingEffects = [view.occlusion]
            tryVerify(() => pixel(79, 50).r < 0.9, patience)
            sees(120, 120, "red")
        }
        function test_ownEffectsHavePropertiesAndWorkInOrder() {
            const view = open(scene)
            view.frameGraph.postProcessingEffects = [view.threshold, view.duotone]
            view.duotone.bright = "white"
            view.duotone.dark = "magenta"
            sees(50, 50, "magenta")
            sees(50, 150, "white")
            view.frameGraph.postProcessingEffects = [view.duotone, view.threshold]
            sees(50, 50, "white")
        }
    }
}

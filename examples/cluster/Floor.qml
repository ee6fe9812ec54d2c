import Qt3D.Core
import Qt3D.Extras
import Vitrine
import Vitrine.Kuesa as Kuesa

// A polished disc. It mirrors the car in each view that has `mirror` among its reflection planes.
Entity {
    id: root

    required property ItemTexture fade
    readonly property Kuesa.ReflectionPlane mirror: Kuesa.ReflectionPlane {}

    components: [
        PlaneMesh { width: 7.4; height: 7.4 },
        Kuesa.MetallicRoughnessMaterial {
            effect: Kuesa.MetallicRoughnessEffect { opaque: false }
            materialProperties: Kuesa.MetallicRoughnessProperties {
                baseColorFactor: "#5f7390"
                baseColorMap: root.fade
                metallicFactor: 1
                roughnessFactor: 0.2
            }
        }
    ]
}

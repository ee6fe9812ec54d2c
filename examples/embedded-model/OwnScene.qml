import QtQuick.Scene3D
import Qt3D.Core
import Qt3D.Render
import Vitrine

Scene3D {
    // The renderer has its own anti-aliasing.
    multisample: false

    SceneEntity {
        components: RenderSettings {
            activeFrameGraph: ForwardRenderer {
                camera: eye
                clearColor: "#203040"
            }
        }

        Camera {
            id: eye

            fieldOfView: 40
            position: Qt.vector3d(-1.6, 1.2, 2.4)
            viewCenter: Qt.vector3d(0, 0, 0)
        }
        GLTF2Importer { source: "crate.gltf" }
    }
}

import QtQuick
import Vitrine

// A shader of the program's own, and a sprite that carries another.
Scene {
    id: night

    property real seconds: 0

    backgroundColor: "#0c1030"
    camera.position: Qt.vector3d(0, 0, 4)
    camera.target: Qt.vector3d(0, 0, 0)
    onUpdated: elapsed => seconds += elapsed

    SceneLight { direction: Qt.vector3d(1, -1, -1) }
    SceneNode {
        rotation: Qt.vector3d(-1.1, 0, 0)
        mesh: SphereShape { radius: 1; segments: 96; rows: 96 }
        material: SceneMaterial {
            shader: SceneShader { vertex: "ripple.vert"; fragment: "ripple.frag" }
            diffuse: "#20c0b0"
            uniforms: ({ "time": night.seconds })
        }
    }
    Sprite {
        source: "star.png"
        position: Qt.vector3d(night.width - 130, 70, 0)
        angleRotation: 40 * night.seconds
        tint: "#ffe070"

        Sprite {
            source: "star.png"
            position: Qt.vector3d(64, 0, 0)
            size: Qt.size(18, 18)
        }
    }
}

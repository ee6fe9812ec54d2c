import QtQuick
import Vitrine

// A sky box, shapes with the standard material, and an animated sprite.
Scene {
    camera.position: Qt.vector3d(0, 1.4, 5)
    camera.target: Qt.vector3d(0, 0.8, 0)

    SceneLight {
        direction: Qt.vector3d(1, -2, -1.5)
        ambient: "#707070"
    }
    SkyBox {
        sources: ["sky.png"]
        texture.srgb: false
    }
    SceneNode {
        rotation: Qt.vector3d(-Math.PI / 2, 0, 0)
        mesh: CylinderShape { radius: 2; height: 0.1; segments: 64 }
        material: SceneMaterial {
            diffuse: "#d8c8a8"
            detailTextureFactor: 4

            SceneTexture { type: SceneTexture.Detail; source: "tiles.png"; mipmap: true }
        }
    }
    SceneNode {
        position: Qt.vector3d(0, 1.1, 0)
        mesh: TorusShape { radius: 0.7; tubeRadius: 0.22; segments: 48 }
        material: SceneMaterial { diffuse: "#e04828"; shininess: 0.4 }
        onUpdated: elapsed => rotation.y += elapsed

        SceneNode {
            position: Qt.vector3d(1.4, 0, 0)
            mesh: SphereShape { radius: 0.2 }
            material: SceneMaterial { diffuse: "#2860e0" }
        }
    }
    AnimatedSprite {
        source: "coin.png"
        texture.srgb: false
        position: Qt.vector3d(16, 16, 0)
        size: Qt.size(64, 64)
        sequences: ({ "spin": Array.from([0, 1, 2, 3], frame => Qt.rect(32 * frame, 0, 32, 32)) })
        Component.onCompleted: play("spin", 8)
    }
}

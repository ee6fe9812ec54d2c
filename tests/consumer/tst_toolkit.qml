import QtQuick
import Vitrine

PictureCase {
    function test_runsAndSwitchesScenes() {
        compare(manager.activeScene.name, "game");
        manager.advance(1);
        expect(manager, 1, 0, "#ff8000");
        expect(manager, -1, 0, "#000080");
        verify(manager.activateScene("menu"));
        manager.advance(0);
        expect(manager, 1, 0, "#008000");
        compare(manager.diagnostics.length, 0);
    }

    name: "Toolkit"

    SceneManager {
        id: manager

        anchors.fill: parent
        running: false

        Scene {
            name: "game"
            backgroundColor: "navy"
            camera.position: Qt.vector3d(0, 0, 2)
            camera.fieldOfView: 90

            SceneLight {
                direction: Qt.vector3d(0, 0, -1)
            }
            SceneNode {
                id: ball

                mesh: SphereShape {
                    radius: 0.5
                }
                material: SceneMaterial {
                    diffuse: "black"
                    emissive: "#ff8000"
                }
                onUpdated: elapsed => ball.position.x += elapsed
            }
        }
        Scene {
            name: "menu"
            backgroundColor: "green"
        }
    }
}

import QtQuick
import QtQuick.Scene3D
import Qt3D.Core
import Qt3D.Render
import Vitrine

PictureCase {
    function cleanupTestCase() {
        unload(loader);
    }

    function test_partsFollowTheirProperties() {
        const [scene, importer, red] = loader.item.parts;
        tryCompare(importer, "status", GLTF2Importer.Ready, patience);
        expect(loader, -1, 1, "#ff0000");
        verify(scene.entities.contains("Panel") && !scene.loading);
        compare(scene.materials.find("Red"), red.node);
        compare(scene.light("Sun").intensity, 1);
        compare(scene.morphController("Panel").count, 1);
        compare(scene.animationClip("Drop").duration, 2);
        verify(scene.texture("Stripes") && scene.mesh("Square"));

        compare(red.baseColorFactor, "#ff0000");
        red.baseColorFactor = "yellow";
        expect(loader, -1, 1, "#ffff00");
        scene.transformForEntity("Left").translation = Qt.vector3d(0, 1, 0);
        expect(loader, 0, -1, "#00ff00");
        scene.entity("Left").enabled = false;
        expect(loader, 0, -1, "#000080");
        importer.activeSceneIndex = 1;
        expect(loader, 0, 0, "#000080");
    }

    name: "Scene3D"

    Loader {
        id: loader

        anchors.fill: parent
        sourceComponent: Scene3D {
            readonly property var parts: [sceneEntity, fileImporter, redMaterial]

            multisample: false

            SceneEntity {
                id: sceneEntity

                components: RenderSettings {
                    activeFrameGraph: ForwardRenderer {
                        camera: eye.node
                        clearColor: "navy"
                        toneMappingAlgorithm: ForwardRenderer.None
                    }
                }

                GLTF2Importer {
                    id: fileImporter

                    source: "model.gltf"
                }
                Asset {
                    id: eye

                    collection: sceneEntity.cameras
                    name: "Eye"
                }
                Asset {
                    id: redMaterial

                    property color baseColorFactor

                    collection: sceneEntity.materials
                    name: "Red"
                }
            }
        }
    }
}

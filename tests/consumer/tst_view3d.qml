import QtQuick
import QtQuick.Scene3D
import Qt3D.Core
import Qt3D.Extras
import Qt3D.Input
import Qt3D.Logic
import Qt3D.Render
import Vitrine

PictureCase {
    id: test

    property int frames: 0
    property var events: []
    readonly property var view: loader.item

    function init() {
        tryCompare(view, "ready", true, patience);
        expect(view, -1, 1, "#ff0000");
        events = [];
    }

    function cleanupTestCase() {
        unload(loader);
    }

    function test_aFrameActionKeepsRunning() {
        const goal = frames + 20;
        tryVerify(() => frames > goal, patience);
    }

    function test_animationsAndTrackers() {
        const slide = view.animations[0];
        const tracker = view.transformTrackers[0];
        compare([slide.duration, slide.status], [2, AnimationPlayer.Ready]);
        view.gotoEnd();
        expect(view, 0, 1, "#ff0000");
        tryVerify(() => Math.abs(tracker.screenPosition.x - 64) < 0.01 && tracker.onScreen);
        fuzzyCompare(tracker.screenPosition.y, 96, 0.01);
        view.gotoNormalizedTime(0.25);
        compare(slide.normalizedTime, 0.25);
        view.start();
        tryVerify(() => slide.normalizedTime > 0.25, patience);
        view.stop();
        verify(!slide.running);
        view.restart();
        tryVerify(() => events.includes("finished"), patience);
        view.gotoStart();
        expect(view, 0, 1, "#000080");
    }

    function test_cameras() {
        compare(view.camera, view.scene.camera("Eye"));
        view.cameraName = "Closeup";
        expect(view, 1.8, 1.8, "#00ff00");
        view.cameraName = "";
        expect(view, 1.8, 1.8, "#000080");
        view.camera = view.near;
        expect(view, 1.8, 1.8, "#00ffff");
        view.camera = view.scene.camera("Eye");
    }

    function test_inputHandlersGetTheirEvents() {
        clickAt(view, 1.75, -1.75);
        tryVerify(() => events.includes("mouse 120,120"), patience);
        keyClick(Qt.Key_K);
        tryVerify(() => events.includes("key " + Qt.Key_K), patience);
    }

    function test_lookAndVariant() {
        view.frameGraph.look.view = Look.Roughness;
        expect(view, 1, -1, "#bfbfbf");
        view.frameGraph.look.view = Look.Shaded;
        view.importer.variant = view.importer.availableVariants[0];
        expect(view, -1, 1, "#00ff00");
        view.importer.variant = "";
    }

    function test_ownEntitiesAreDrawnMovedAndPicked() {
        expect(view, -1, 0, "#ffff00");
        view.cubePlace.translation.x = 1;
        expect(view, 1, 0, "#ffff00");
        clickAt(view, 1, 0);
        tryVerify(() => events.includes("picked at 1"), patience);
    }

    function test_partsByName() {
        expect(view, 0, 0, "#00ffff");
        view.scene.material("Badge").tint = Qt.vector3d(1, 0, 1);
        expect(view, 0, 0, "#ff00ff");
        view.scene.material("Badge").tint = Qt.vector3d(0, 1, 1);
        view.scene.layer("Extras").enabled = false;
        expect(view, 1, 1.25, "#000080");
    }

    name: "View3D"

    Loader {
        id: loader

        anchors.fill: parent
        focus: true
        sourceComponent: View3D {
            readonly property Camera near: ownCamera
            readonly property Transform cubePlace: place

            source: "model.gltf"
            clearColor: "navy"
            frameGraph.look.toneMapping: Look.None
            animations: [
                AnimationPlayer {
                    clip: "Slide"
                    playbackRate: 8
                    onFinished: test.events.push("finished")
                }
            ]
            transformTrackers: [
                TransformTracker {
                    name: "Child"
                }
            ]

            Camera {
                id: ownCamera

                fieldOfView: 20
                position: Qt.vector3d(0, 0, 1)
                viewCenter: Qt.vector3d(0, 0, 0)
            }
            Entity {
                components: DirectionalLight {
                    worldDirection: Qt.vector3d(0, 0, -1)
                    intensity: 1
                }
            }
            Entity {
                components: [
                    CuboidMesh {
                        xExtent: 0.5
                        yExtent: 0.5
                        zExtent: 0.1
                    },
                    Transform {
                        id: place

                        translation: Qt.vector3d(-1, 0, 0)
                    },
                    PhongMaterial {
                        ambient: "black"
                        diffuse: "yellow"
                        specular: "black"
                    },
                    ObjectPicker {
                        onClicked: pick => test.events.push("picked at " + Math.round(pick.worldIntersection.x))
                    }
                ]
            }
            KeyboardDevice {
                id: keyboard
            }
            Entity {
                components: [
                    MouseHandler {
                        sourceDevice: MouseDevice {}
                        onPressed: mouse => test.events.push("mouse " + [mouse.x, mouse.y])
                    },
                    KeyboardHandler {
                        sourceDevice: keyboard
                        focus: true
                        onPressed: event => test.events.push("key " + event.key)
                    },
                    FrameAction {
                        onTriggered: ++test.frames
                    }
                ]
            }
        }
    }
}

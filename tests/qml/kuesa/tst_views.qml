pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Scene3D
import Qt3D.Input
import Qt3D.Render as Render
import Vitrine.Kuesa

Stage {
    Component {
        id: plain

        Board {
            id: board

            property alias slide: slide
            property alias tracker: tracker
            property alias paint: paint
            property alias lens: lens
            property alias extras: extras
            property alias left3d: left3d

            animations: AnimationPlayer { id: slide; clip: "Slide" }
            transformTrackers: TransformTracker { id: tracker; name: "Left" }

            MaterialAsset { id: paint; property color baseColorFactor; name: "Red" }
            CameraAsset { id: lens; name: "Lens" }
            LayerAsset { id: extras; name: "Extras" }
            Asset { id: left3d; collection: board.entities; name: "Left" }
        }
    }
    Component {
        id: configured

        Board {
            property alias inset: inset
            property alias other: other

            activeScene: SceneConfiguration {
                source: "../scene/data/board.gltf"
                views: [
                    ViewConfiguration { clearColor: "transparent" },
                    ViewConfiguration {
                        id: inset

                        viewportRect: Qt.rect(0.5, 0.5, 0.5, 0.5)
                        clearColor: "white"
                        cameraName: "Lens"
                    }
                ]
            }

            SceneConfiguration { id: other; source: "mirror.gltf" }
        }
    }
    Component {
        id: byHand

        Scene3D {
            property alias importer: importer
            property alias renderer: renderer
            property alias second: second
            property alias scene: scene

            width: 200
            height: 200
            multisample: false

            SceneEntity {
                id: scene

                components: Render.RenderSettings {
                    activeFrameGraph: ForwardRenderer {
                        id: renderer

                        clearColor: "yellow"
                        views: [
                            View { viewportRect: Qt.rect(0, 0, 0.5, 0.5); camera: lens.node },
                            View {
                                id: second

                                viewportRect: Qt.rect(0.5, 0.5, 0.5, 0.5)
                                camera: lens.node
                                clearColor: "transparent"
                                exposure: -2.2
                            }
                        ]
                    }
                }

                GLTF2Importer { id: importer; source: "../scene/data/board.gltf" }
                CameraAsset { id: lens; name: "Lens" }
            }
        }
    }
    Component {
        id: orbited

        Scene3D {
            property alias scene: scene
            property alias eye: eye

            width: 200
            height: 200
            multisample: false
            aspects: ["input", "logic"]

            View3DScene {
                id: scene

                source: "../scene/data/board.gltf"
                frameGraph.camera: Render.Camera {
                    id: eye

                    fieldOfView: 90
                    position: Qt.vector3d(0, 0, 2)
                    viewCenter: Qt.vector3d(0, 0, 0)
                }
                Component.onCompleted: components.push(input) // qmllint disable type

                InputSettings { id: input }
                OrbitCameraController { camera: eye; windowSize: "200x200"; zoomCameraLimit: 1.7 }
            }
        }
    }

    KuesaCase {
        name: "Views"

        function test_view3DPlaysAndTracks() {
            const view = open(plain)
                tryCompare(view, "ready", true, patience)
            sees(50, 50, "red")
            compare(view.tracker.screenPosition, Qt.point(50, 50))
            view.gotoEnd()
            sees(100, 50, "red")
            tryCompare(view.tracker, "screenPosition", Qt.point(100, 50))
            compare(view.slide.duration, 2)
            comesToRest()
        }
        function test_assetsFindTheirNodes() {
            const view = open(plain)
            compare(view.lens.node, view.activeCamera)
            compare(view.left3d.node, view.scene.entity("Left"))
            view.paint.baseColorFactor = "cyan"
            sees(50, 50, "cyan")
            view.frameGraph.layers = [view.extras.node]
            sees(50, 50, "black")
        }
        function test_aTransparentViewKeepsNothingOfItsLastFrame() {
            const view = open(configured)
            view.backgroundColor = "transparent"
            sees(50, 50, "red")
            view.scene.entity("Left").enabled = false
            sees(50, 50, "blue")
        }
        function test_configurationsLayViewsOutAndSwitchScenes() {
            const view = open(configured)
            sees(125, 125, "red")
            sees(150, 150, "white")
            view.inset.layerNames = ["Extras"]
            sees(125, 125, "white")
            sees(50, 50, "red")
            view.activeScene = view.other
            sees(100, 65, "red")
            compare(view.inset.sceneEntity, null)
            verify(!view.entities.contains("Left"))
        }
        function test_aRendererOfOnesOwnDrawsItsViews() {
            const item = make(byHand)
            tryCompare(item.importer, "status", GLTF2Importer.Ready, patience)
            compare(item.scene.entity("Left").objectName, "Left")
            sees(25, 25, "red")
            sees(50, 50, "black")
            sees(150, 50, "yellow")
            sees(125, 125, "#800000")
            sees(150, 150, "yellow")
            item.second.enabled = false
            sees(125, 125, "yellow")
        }
        function test_orbitCameraController() {
            const item = make(orbited)
            sees(50, 50, "red")
            mousePress(item, 100, 100)
            mouseMove(item, 150, 100, -1, Qt.LeftButton)
            mouseRelease(item, 150, 100)
            tryVerify(() => item.eye.position.fuzzyEquals(Qt.vector3d(-2, 0, 0), 0.01), patience)
            mouseWheel(item, 100, 100, 0, 1200)
            tryVerify(() => item.eye.position.fuzzyEquals(Qt.vector3d(-1.7, 0, 0), 0.01), patience)
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Scene3D
import Qt3D.Core
import Qt3D.Render
import Vitrine

Item {
    width: 400
    height: 200

    component Front: Camera {
        projectionType: CameraLens.OrthographicProjection
        left: -2
        right: 2
        bottom: -2
        top: 2
        position: Qt.vector3d(0, 0, 5)
        viewCenter: Qt.vector3d(0, 0, 0)
    }
    component Second: SceneView {
        x: 200
        width: 200
        height: 200
        clearColor: "navy"
        look.toneMapping: Look.None
        camera: Front { upVector: Qt.vector3d(0, -1, 0) }
    }

    Component {
        id: view3d

        View3D {
            width: 200
            height: 200
            source: test.board
            clearColor: "black"
            look.toneMapping: Look.None
        }
    }
    Component {
        id: scripted

        AssetView {
            property alias slide: slide
            property alias fade: fade
            property alias tracker: tracker

            width: 200
            height: 200
            source: test.board
            look.background: "black"
            look.toneMapping: Look.None

            AnimationPlayer { id: slide; clip: "Slide"; playbackRate: 20 }
            AnimationPlayer { id: fade; clip: "Fade"; playbackRate: 20 }
            TransformTracker { id: tracker; name: "Child" }
        }
    }
    Component {
        id: second

        Second {
            property alias tracker: tracker

            TransformTracker { id: tracker; name: "Left" }
        }
    }
    Component {
        id: labelled

        Item {
            property alias label: label

            width: 200
            height: 200

            View3D {
                width: parent.width
                height: parent.height
                source: test.board

                TransformTracker { id: tracker; name: "Child" }
                Item {
                    id: label

                    x: tracker.screenPosition.x
                    y: tracker.screenPosition.y
                }
            }
        }
    }
    Component {
        id: nested

        View3D {
            width: 200
            height: 200
            source: test.board

            Second { layers: ["Extras"] }
        }
    }
    Component {
        id: viewports

        Scene3D {
            anchors.fill: parent
            multisample: false
            cameraAspectRatioMode: Scene3D.UserAspectRatio

            SceneEntity {
                id: scene

                components: RenderSettings {
                    activeFrameGraph: RenderSurfaceSelector {
                        ForwardRenderer {
                            camera: front
                            clearColor: "black"
                            toneMappingAlgorithm: ForwardRenderer.None
                        }
                        Viewport {
                            normalizedRect: Qt.rect(0.7, 0, 0.3, 0.3)

                            ForwardRenderer {
                                camera: front
                                clearColor: "navy"
                                toneMappingAlgorithm: ForwardRenderer.None
                            }
                        }
                        Viewport {
                            normalizedRect: Qt.rect(0, 0.5, 0.5, 0.5)

                            LayerFilter {
                                layers: extras.node ? [extras.node] : []

                                ForwardRenderer {
                                    camera: front
                                    clearColor: "transparent"
                                    toneMappingAlgorithm: ForwardRenderer.None
                                }
                            }
                        }
                    }
                }

                Front { id: front }
                GLTF2Importer { source: test.board }
                Asset { id: extras; collection: scene.layers; name: "Extras" }
            }
        }
    }
    Component {
        id: toolkit

        SceneManager {
            property alias model: model

            width: 200
            height: 200

            Scene {
                backgroundColor: "black"
                camera.position: Qt.vector3d(0, 0, 2)
                camera.target: Qt.vector3d(0, 0, 0)
                camera.fieldOfView: 90

                SceneNode {
                    position: Qt.vector3d(0.5, 0, 0)

                    SceneModel {
                        id: model

                        position: Qt.vector3d(0.5, 0, 0)
                        source: test.board

                        AnimationPlayer { clip: "Fade"; normalizedTime: 1 }
                    }
                }
            }
        }
    }

    ViewCase {
        id: test

        name: "Views"

        function test_anAssetViewIsScriptedByName() {
            const view = make(scripted)
            sees(50, 50, "red")
            compare(view.tracker.screenPosition, Qt.point(50, 150))
            view.sceneEntity.entity("Right").enabled = false
            view.slide.start()
            view.fade.start()
            sees(100, 50, "blue")
            tryCompare(view.slide, "running", false)
            tryCompare(view.tracker, "screenPosition", Qt.point(100, 150))
            // Its own playback leaves those changes alone.
            view.playback.clip = 1
            view.playback.time = view.playback.duration
            sees(100, 150, "lime")
            sees(150, 100, "black")
            view.sceneEntity.entity("Right").enabled = true
            sees(150, 90, "#ff8000")
            view.playback.clip = -1
            sees(150, 40, "#ff8000")
            comesToRest()
        }

        function test_aSecondViewFollowsTheFirst_data() {
            return [{ tag: "View3D", type: view3d }, { tag: "AssetView", type: scripted }]
        }
        function test_aSecondViewFollowsTheFirst(row) {
            const main = make(row.type)
            const other = make(second)
            other.sceneEntity = main.sceneEntity
            sees(50, 50, "red")
            sees(350, 150, "red")
            sees(300, 100, "navy")
            sees(100, 100, "black")
            compare(other.tracker.screenPosition, Qt.point(150, 150))
            compare(other.pick(Qt.point(150, 50)).entity, main.sceneEntity.entity("Child"))
            main.sceneEntity.material("Red").baseColorFactor = "yellow"
            sees(350, 150, "yellow")
            sees(50, 50, "yellow")
            comesToRest()

            other.camera.position.x = 0.1
            verify(main.settled && !other.settled)
            main.reload ? main.reload() : main.importer.reload()
            sees(350, 150, "red")
            main.destroy()
            sees(350, 150, "navy")
        }

        function test_aLabelFollowsAsTheViewIsResized() {
            const frame = make(labelled)
            tryCompare(frame.label, "x", 50)
            for (const side of [120, 40, 160]) {
                frame.width = side
                frame.height = side
                compare([frame.label.x, frame.label.y], [side / 4, side * 3 / 4])
            }
        }

        function test_aViewInsideAnotherShowsItsScene() {
            make(nested)
            sees(250, 160, "#ff8000")
            sees(350, 150, "navy")
        }

        function test_viewportsOfOneItem() {
            make(viewports)
            sees(100, 50, "red")
            sees(310, 15, "red")
            sees(310, 45, "lime")
            for (const [x, y] of [[280, 0], [399, 0], [280, 59], [399, 59], [340, 30]])
                sees(x, y, "navy")
            sees(399, 60, "black")
            // The third shows one layer, over the first.
            sees(165, 118, "#ff8000")
            sees(35, 120, "black")
            sees(100, 150, "lime")
        }

        function test_aToolkitNodeShowsAModel() {
            const view = make(toolkit)
            sees(100, 150, "#26f126")
            sees(100, 50, "#2626f1")
            view.model.sceneEntity.entity("Child").enabled = false
            sees(100, 150, "black")
            view.model.visible = false
            sees(100, 50, "black")
        }
    }
}

import QtQuick
import QtQuick.Scene3D
import Qt3D.Core
import Qt3D.Input
import Qt3D.Render
import Vitrine as Vitrine

// A Scene3D with a SceneEntity, an importer, a renderer and a camera. What is declared inside goes into the scene.
Item {
    id: root

    property url source
    // Empty for the file's first camera, or else one that frames the model.
    property string cameraName
    // Takes the place of that camera.
    property Camera camera: namedCamera.node ?? framingCamera
    property alias clearColor: forwardRenderer.clearColor
    property list<Vitrine.AnimationPlayer> animations
    property list<Vitrine.TransformTracker> transformTrackers
    default property alias sceneData: sceneEntity.data

    readonly property alias scene: sceneEntity
    readonly property alias importer: fileImporter
    readonly property alias frameGraph: forwardRenderer
    readonly property bool ready: fileImporter.status === Vitrine.GLTF2Importer.Ready

    function start(): void {
        internal.each(animations, player => player.start())
    }

    function stop(): void {
        internal.each(animations, player => player.stop())
    }

    function restart(): void {
        internal.each(animations, player => player.restart())
    }

    function gotoNormalizedTime(time: real): void {
        internal.each(animations, player => player.normalizedTime = time)
    }

    function gotoStart(): void {
        gotoNormalizedTime(0)
    }

    function gotoEnd(): void {
        gotoNormalizedTime(1)
    }

    onAnimationsChanged: internal.adoptMembers()
    onTransformTrackersChanged: internal.adoptMembers()
    Component.onCompleted: internal.adoptMembers()

    data: [
        QtObject {
            id: internal

            function each(members, action) {
                for (let i = 0; i < members.length; ++i)
                    action(members[i])
            }

            function adoptMembers() {
                each(root.animations, player => player.sceneEntity = sceneEntity)
                each(root.transformTrackers, tracker => {
                    tracker.sceneEntity = sceneEntity
                    tracker.camera = Qt.binding(() => root.camera)
                    tracker.screenSize = Qt.binding(() => Qt.size(root.width, root.height))
                })
            }
        },
        Scene3D {
            anchors.fill: parent
            focus: true
            aspects: ["input", "logic"]
            cameraAspectRatioMode: Scene3D.UserAspectRatio
            // The renderer has its own anti-aliasing.
            multisample: false

            Vitrine.SceneEntity {
                id: sceneEntity

                onLoadingDone: frame(framingCamera)

                components: [
                    RenderSettings {
                        activeFrameGraph: Vitrine.ForwardRenderer {
                            id: forwardRenderer
                            camera: root.camera
                        }
                    },
                    InputSettings {}
                ]

                Vitrine.GLTF2Importer {
                    id: fileImporter

                    source: String(root.source) === "" ? "" : Qt.resolvedUrl(root.source, root)
                    assignNames: true
                }

                Vitrine.Asset {
                    id: namedCamera
                    collection: sceneEntity.cameras
                    name: root.cameraName || (sceneEntity.cameras.names[0] ?? "")
                }

                Camera {
                    id: framingCamera
                    aspectRatio: root.height > 0 ? root.width / root.height : 1
                    fieldOfView: 40
                    position: Qt.vector3d(6, 4.2, 10)
                    viewCenter: Qt.vector3d(0, 0, 0)
                }
            }
        }
    ]
}

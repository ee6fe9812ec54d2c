import QtQuick
import Qt3D.Core
import Qt3D.Render
import Vitrine as Vitrine

// A view with a scene, an importer and a camera of its own.
Vitrine.SceneView {
    id: root

    property url source
    // Empty for the file's first camera, or else one that frames the model.
    property string cameraName
    property list<Vitrine.AnimationPlayer> animations
    property list<Vitrine.TransformTracker> transformTrackers

    readonly property alias scene: ownScene
    readonly property alias importer: fileImporter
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

    focus: true
    fitCamera: false
    camera: namedCamera.node
    sceneEntity: Vitrine.SceneEntity {
        id: ownScene

        Vitrine.GLTF2Importer {
            id: fileImporter
            source: String(root.source) === "" ? "" : Qt.resolvedUrl(root.source, root)
            assignNames: true
        }
        Vitrine.Asset {
            id: namedCamera
            collection: ownScene.cameras
            name: root.cameraName || (ownScene.cameras.names[0] ?? "")
        }
    }

    onAnimationsChanged: internal.adoptMembers()
    onTransformTrackersChanged: internal.adoptMembers()
    Component.onCompleted: internal.adoptMembers()

    QtObject {
        id: internal

        function each(members, action) {
            for (let i = 0; i < members.length; ++i)
                action(members[i])
        }
        function adoptMembers() {
            each(root.animations, player => player.sceneEntity = ownScene)
            each(root.transformTrackers, tracker => {
                tracker.sceneEntity = ownScene
                tracker.view = root
                tracker.camera = Qt.binding(() => root.camera)
                tracker.screenSize = Qt.binding(() => Qt.size(root.width, root.height))
            })
        }
    }
}

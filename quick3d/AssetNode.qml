import QtQuick
import QtQuick3D
import Vitrine.Quick3D

/// Shows a 3D file in a View3D, in the file's own units. It loads on another thread.
Node {
    id: root

    enum Status { Null, Loading, Ready, Error }

    property alias source: content.source
    /// Folders or files of material descriptions, for custom materials with no generated type.
    property alias materialDescriptions: content.materialDescriptions
    /// The QML modules in which generated material types are looked for.
    property alias materialModules: content.materialModules
    /// Off, textures get none, whatever their samplers say. They then load sooner, and flicker from afar.
    property alias mipmaps: content.mipmaps
    /// In pixels. With 0, those of a scan are 3 and others 1.
    property alias pointSize: content.pointSize
    /// A name from `scenes`. Empty is the file's default.
    property alias scene: content.scene
    /// A name from `variants`. Empty is none.
    property alias variant: content.variant
    property alias castsShadows: content.castsShadows
    property alias receivesShadows: content.receivesShadows

    readonly property int status: content.status
    /// From 0 to 1.
    readonly property real progress: content.progress
    /// Errors and warnings, each with its file and place.
    readonly property alias diagnostics: content.diagnostics

    readonly property alias nodeNames: content.nodeNames
    readonly property alias materialNames: content.materialNames
    readonly property alias cameraNames: content.cameraNames
    readonly property alias animations: content.animations
    readonly property alias scenes: content.scenes
    readonly property alias variants: content.variants
    /// The corners of the box round what was shown when the file had loaded, in this node's space.
    readonly property vector3d minimum: content.minimum
    readonly property vector3d maximum: content.maximum

    // Each of these is null until the file has loaded, and a binding that calls it follows.

    /// Moves, hides and carries children as that node of the file.
    function node(name: string): Node {
        return status === AssetNode.Ready ? content.node(name) as Node : null
    }
    /// A PrincipledMaterial, a SpecularGlossyMaterial or the type of a custom material.
    function material(name: string): Material {
        return status === AssetNode.Ready ? content.material(name) as Material : null
    }
    /// For View3D.camera. An empty name is the first one.
    function camera(name: string): Camera {
        return status === AssetNode.Ready ? content.camera(name) as Camera : null
    }
    /// The name of the nearest node that the ray hits, or undefined. The ray is in the scene's space.
    function nodeNameAlong(origin: vector3d, direction: vector3d): var {
        return content.nodeNameAlong(mapPositionFromScene(origin), mapPositionFromScene(origin.plus(direction)))
    }

    AssetContent {
        id: content

        host: root
        unitLength: Math.abs(root.sceneScale.y)
    }
}

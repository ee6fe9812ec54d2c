import QtQuick
import QtQuick3D
import Vitrine.Quick3D

View3D {
    id: root

    required property vector3d eye
    required property vector3d target
    required property color paint
    required property color clearColor

    environment: StudioEnvironment {
        background: root.clearColor
        antialiasingMode: SceneEnvironment.MSAA
    }

    Node { id: middle; position: root.target }
    PerspectiveCamera { fieldOfView: 26; clipNear: 1; clipFar: 30; position: root.eye; lookAtNode: middle }
    AssetNode { id: car; source: "car.gltf" }
    Binding { target: car.material("Paint"); property: "color"; value: root.paint }
}

import QtQuick
import Qt3D.Render
import Vitrine

Item {
    id: root

    required property vector3d eye
    required property vector3d target
    required property color paint
    required property color clearColor

    View3D {
        id: view

        anchors.fill: parent
        source: "car.gltf"
        clearColor: root.clearColor
        camera: Camera { fieldOfView: 26; position: root.eye; viewCenter: root.target }
        fitCamera: true

        Asset {
            property color color: root.paint

            collection: view.scene.materials
            name: "Paint"
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Scene3D
import QtTest
import Qt3D.Core
import Qt3D.Input
import Qt3D.Render
import Vitrine

Item {
    width: 200
    height: 200

    property var tapped: []
    property var hovered: []

    MouseArea {
        id: below

        property int clicks

        anchors.fill: parent
        onClicked: ++clicks
    }
    Component {
        id: assetView

        AssetView {
            width: 200
            height: 200
            source: test.board
            look.toneMapping: Look.None
            onPartTapped: part => tapped.push(part?.name ?? null)
            onPartHovered: part => hovered.push(part?.name ?? null)
        }
    }
    Component {
        id: view3d

        View3D {
            width: 200
            height: 200
            source: test.board
            look.toneMapping: Look.None
            onPartTapped: part => tapped.push(part?.name ?? null)
            onPartHovered: part => hovered.push(part?.name ?? null)
        }
    }
    Component {
        id: uninterested

        AssetView {
            anchors.fill: parent
            navigation: AssetView.Fixed
        }
    }
    Component {
        id: withHandlers

        View3D {
            id: view

            property var events: []

            width: 200
            height: 200
            source: test.board
            look.toneMapping: Look.None

            KeyboardDevice { id: keyboard }
            Entity {
                components: [
                    MouseHandler {
                        sourceDevice: MouseDevice {}
                        onPressed: mouse => view.events.push("press " + mouse.x)
                    },
                    KeyboardHandler {
                        sourceDevice: keyboard
                        focus: true
                        onPressed: key => view.events.push("key " + key.text)
                    }
                ]
            }
        }
    }
    component NamingPicker: ObjectPicker {
        required property SceneEntity scene

        onClicked: pick => tapped.push(scene.entities.names.find(name => scene.entity(name) === pick.entity))
    }
    Component {
        id: pickerInScene3D

        Scene3D {
            width: 200
            height: 200
            multisample: false
            aspects: ["input", "logic"]

            SceneEntity {
                id: scene

                components: [
                    InputSettings {},
                    RenderSettings {
                        pickingSettings.pickMethod: PickingSettings.TrianglePicking
                        activeFrameGraph: ForwardRenderer {
                            camera: eye.node
                            toneMappingAlgorithm: ForwardRenderer.None
                            look.shadows: true
                        }
                    },
                    NamingPicker { scene: scene }
                ]

                GLTF2Importer { source: test.board }
                Asset { id: eye; collection: scene.cameras; name: "Eye" }
            }
        }
    }
    Component {
        id: pickerInView

        SceneView {
            width: 200
            height: 200
            look.toneMapping: Look.None
            camera: eye.node
            sceneEntity: SceneEntity {
                id: scene

                components: NamingPicker { scene: scene }

                GLTF2Importer { source: test.board }
                Asset { id: eye; collection: scene.cameras; name: "Eye" }
            }
        }
    }

    ViewCase {
        id: test

        readonly property var bothViews: [{ tag: "AssetView", type: assetView }, { tag: "View3D", type: view3d }]

        function init() {
            tapped = []
            hovered = []
        }
        function shown(type: Component): var {
            const view = make(type)
            sees(50, 50, "red")
            return view
        }

        name: "Input"

        function test_pick_data() { return bothViews }
        function test_pick(row) {
            const view = shown(row.type)
            compare(view.pick(Qt.point(100, 100)), null)
            const part = view.pick(Qt.point(60, 150))
            compare(part.name, "Child")
            compare(part.entity, view.sceneEntity.entity("Child"))
            compare(part.material, view.sceneEntity.material("Green"))
            verify(part.position.fuzzyEquals(Qt.vector3d(-0.8, -1, 0), 1e-4), part.position)
            verify(part.normal.fuzzyEquals(Qt.vector3d(0, 0, 1), 1e-4), part.normal)

            view.sceneEntity.transform("Child").rotationY = 30
            verify(view.pick(Qt.point(50, 150)).normal.fuzzyEquals(Qt.vector3d(0.5, 0, 0.866), 1e-3))
            view.layers = ["Extras"]
            compare(view.pick(Qt.point(50, 150)), null)
            compare(view.pick(Qt.point(150, 50)).name, "Right")
        }

        function test_tapsAndHoverWithAFixedCamera_data() { return bothViews }
        function test_tapsAndHoverWithAFixedCamera(row) {
            const view = shown(row.type)
            if (row.type === view3d)
                compare(view.navigation, View3D.Fixed)
            view.navigation = AssetView.Fixed
            mouseClick(view, 50, 50)
            mouseClick(view, 100, 100)
            mouseDrag(view, 50, 150, 60, 0)
            touchEvent(view).press(0, view, 150, 50).commit().release(0, view, 150, 50).commit()
            tryVerify(() => tapped.length === 3)
            compare(tapped, ["Left", null, "Right"])
            sees(50, 50, "red")

            mouseMove(view, 150, 150)
            tryVerify(() => hovered[hovered.length - 1] === "Panel")
            mouseMove(view, 100, 100)
            tryVerify(() => hovered[hovered.length - 1] === null)
        }

        function test_aFixedViewWithNoHandlerLeavesClicksToOthers() {
            below.clicks = 0
            mouseClick(make(uninterested), 50, 50)
            compare(below.clicks, 1)
        }

        function test_fingers_data() { return bothViews }
        function test_fingers(row) {
            const view = shown(row.type)
            view.navigation = AssetView.Orbit
            const touch = touchEvent(view)
            const twoFingers = (from, to) => {
                touch.press(0, view, from[0], 100).press(1, view, from[1], 100).commit()
                touch.move(0, view, to[0], 100).move(1, view, to[1], 100).commit()
                wait(50)
                touch.release(0, view, to[0], 100).release(1, view, to[1], 100).commit()
            }
            touch.press(0, view, 50, 50).commit().release(0, view, 50, 50).commit()
            compare(tapped, ["Left"])

            twoFingers([40, 80], [90, 130])
            compare(view.pick(Qt.point(100, 50))?.name, "Left")
            twoFingers([60, 140], [80, 120])
            compare(view.pick(Qt.point(150, 75))?.name, "Right")

            const before = view.camera.position.x
            touch.press(0, view, 50, 100).commit().move(0, view, 150, 100).commit()
            wait(50)
            touch.release(0, view, 150, 100).commit()
            verify(view.camera.position.x < before - 1, view.camera.position)
            compare(tapped.length, 1)
        }

        function test_qt3dsHandlersGetTheirEvents() {
            const view = shown(withHandlers)
            view.forceActiveFocus()
            mouseClick(view, 30, 50)
            keyClick("k")
            tryVerify(() => view.events.length > 0)
            compare(view.events, ["press 30", "key k"])
        }

        function test_anObjectPickerHitsTheRightPart_data() {
            return [{ tag: "Scene3D", type: pickerInScene3D }, { tag: "SceneView", type: pickerInView }]
        }
        function test_anObjectPickerHitsTheRightPart(row) {
            const view = shown(row.type)
            wait(200)
            for (const [x, y] of [[50, 150], [100, 100], [150, 50], [150, 150]]) {
                mouseClick(view, x, y)
                wait(100)
            }
            tryVerify(() => tapped.length >= 3)
            compare(tapped, ["Child", "Right", "Panel"])
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Qt3D.Core
import Qt3D.Extras
import Vitrine.Kuesa
import Vitrine.Materials

Stage {
    // In the middle of the board.
    component Tile: Entity {
        property Component3D material

        components: [plane, place, material]

        PlaneMesh { id: plane }
        Transform { id: place; rotationX: 90 }
    }

    Component {
        id: unlit

        Board {
            property alias values: values
            property alias effect: effect
            property alias tile: tile

            Tile {
                id: tile

                material: UnlitMaterial {
                    effect: UnlitEffect { id: effect }
                    materialProperties: UnlitProperties { id: values; baseColorFactor: "#80ffff00" }
                }
            }
        }
    }
    Component {
        id: lit

        Board {
            property alias values: values
            property alias effect: effect
            property alias material: material
            property alias custom: custom

            FlatMaterial { id: custom; materialProperties: FlatProperties { tint: "yellow" } }
            Tile {
                material: MetallicRoughnessMaterial {
                    id: material

                    effect: MetallicRoughnessEffect { id: effect }
                    materialProperties: MetallicRoughnessProperties {
                        id: values

                        baseColorFactor: "black"
                        emissiveFactor: "cyan"
                    }
                }
            }
        }
    }
    Component {
        id: textured

        Board {
            property alias map: map

            KTXTexture { id: map; source: "orange.ktx" }
        }
    }
    Component {
        id: screen

        Board {
            id: board

            property alias button: button

            QuickSceneMaterial {
                name: "Poster"
                width: 64
                height: 64
                mouseEnabled: true
                entities: board.loaded ? [board.scene.entity("Right")] : []

                Rectangle {
                    width: 64
                    height: 64
                    color: "yellow"

                    Rectangle {
                        width: 32
                        height: 32
                        color: button.pressed ? "white" : "cyan"

                        MouseArea { id: button; anchors.fill: parent }
                    }
                }
            }
        }
    }

    KuesaCase {
        name: "Materials"

        function test_unlitFollowsItsPropertiesAndItsEffect() {
            const view = open(unlit)
            sees(100, 100, "yellow")
            view.effect.opaque = false
            tryVerify(() => pixel(100, 100).r > 0.45 && pixel(100, 100).r < 0.8, patience)
            view.effect.alphaCutoffEnabled = true
            view.values.alphaCutoff = 0.9
            sees(100, 100, "black")
            view.values.baseColorFactor = "magenta"
            sees(100, 100, "magenta")
        }
        function test_pbrFollowsItsPropertiesAndItsEffect() {
            const view = open(lit)
            sees(100, 100, "cyan")
            view.values.emissiveFactor = "#804020"
            sees(100, 100, "#804020")
            view.scene.transform("Eye").translation = Qt.vector3d(0, 0, -5)
            view.scene.transform("Eye").rotationY = 180
            sees(100, 100, "black")
            view.effect.doubleSided = true
            sees(100, 100, "#804020")
        }
        function test_aPartTakesAMaterialAndGivesItBack() {
            const view = open(lit)
            view.scene.setMaterial("Left", view.material)
            sees(50, 50, "cyan")
            sees(50, 150, "lime")
            view.scene.setMaterial("Left", view.custom)
            sees(50, 50, "yellow")
            view.scene.setMaterial("Left", null)
            sees(50, 50, "red")
        }
        function test_ktxTexture() {
            const view = open(textured)
            view.scene.material("Poster").baseColorMap = view.map
            sees(150, 50, "#ff8000")
        }
        function test_quickSceneMaterialShowsAnItemAndHandsItTheMouse() {
            const view = open(screen)
            sees(160, 40, "yellow")
            sees(135, 65, "cyan")
            mousePress(view, 135, 65)
            sees(135, 65, "white")
            mouseRelease(view, 135, 65)
            tryCompare(view.button, "pressed", false, patience)
        }
    }
}

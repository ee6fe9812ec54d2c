pragma ComponentBehavior: Bound
import QtQuick
import Qt3D.Core
import Qt3D.Extras
import Qt3D.Render as Render
import Vitrine.Kuesa

Stage {
    // A white wall at z = -1, with the board's squares to shade it. The board's own light is off.
    component Wall: Board {
        id: wall

        property Component3D light

        onLoadedChanged: scene.light("Sun").intensity = 0

        Transform { id: lamp; translation: Qt.vector3d(0, 0, 1) }
        Entity { components: [lamp, wall.light] }
        Entity {
            components: [
                PlaneMesh { width: 4; height: 4 },
                Transform { rotationX: 90; translation: Qt.vector3d(0, 0, -1) },
                MetallicRoughnessMaterial {
                    materialProperties: MetallicRoughnessProperties {
                        metallicFactor: 0
                        Component.onCompleted: setValue("specularFactor", 0)
                    }
                }
            ]
        }
    }

    Component { id: sunny; Wall { light: DirectionalLight { direction: Qt.vector3d(1, 0, -1); intensity: 2 } } }
    Component { id: bulb; Wall { light: PointLight { intensity: 4 } } }
    Component {
        id: torch

        Wall { light: SpotLight { localDirection: Qt.vector3d(0, 0, -1); innerConeAngle: 5; outerConeAngle: 10; intensity: 4 } }
    }
    Component {
        id: copied

        Board {
            property alias copies: copies
            property alias second: second

            MeshInstantiator {
                id: copies

                entityName: "Left"
                transforms: [
                    Transform { translation: Qt.vector3d(-0.5, 0, 0) },
                    Transform { id: second; translation: Qt.vector3d(1, 0, 0) }
                ]
            }
        }
    }
    Component {
        id: fountain

        Board {
            property alias particles: particles

            Particles {
                id: particles

                particleCount: 200
                emitterPosition: Qt.vector3d(0, -1, 0)
                initialSize: Qt.vector2d(0.2, 0.2)
                finalSize: initialSize
                initialColor: Qt.vector4d(1, 1, 0, 1)
                finalColor: initialColor
                maxParticlesEmittedPerFrame: 1
            }
        }
    }
    Component {
        id: mirrored

        Board {
            property alias plane: plane
            property alias slot: slot
            property alias label: label
            property alias hurry: hurry
            property alias spare: spare

            source: Qt.resolvedUrl("mirror.gltf")
            frameGraph.look.environmentIntensity: 0
            placeholderTrackers: PlaceholderTracker { id: slot; name: "Slot"; target: label }
            animations: AnimationPlayer { id: hurry; clip: "Hurry" }

            ReflectionPlane { id: plane; equation: Qt.vector4d(0, 1, 0, 0) }
            Render.Layer { id: spare }
            Item { id: label }
        }
    }
    Component {
        id: outdoors

        Board { Skybox { baseName: Qt.resolvedUrl("sky"); extension: ".png" } }
    }

    KuesaCase {
        name: "Scene"

        function grey(light: real): color {
            const shown = Math.pow(light / Math.PI, 1 / 2.2)
            return Qt.rgba(shown, shown, shown, 1)
        }

        function test_directionalLightAndItsShadow() {
            const view = open(sunny)
            sees(100, 50, grey(2 * Math.SQRT1_2))
            view.light.castsShadows = true
            sees(100, 50, "black")
            sees(100, 100, grey(2 * Math.SQRT1_2))
        }
        function test_pointLightAndItsShadow() {
            const view = open(bulb)
            sees(100, 100, grey(1))
            // There the light is √8.5 away, and slants.
            sees(25, 24, grey(8 / Math.pow(8.56, 1.5)))
            view.light.castsShadows = true
            sees(15, 15, "black")
            sees(100, 100, grey(1))
        }
        function test_spotLight() {
            const view = open(torch)
            sees(100, 100, grey(1))
            sees(100, 75, "black")
            view.light.outerConeAngle = 60
            view.light.castsShadows = true
            tryVerify(() => pixel(100, 15).r > 0.15, patience)
            sees(15, 15, "black")
        }
        function test_meshInstantiator() {
            const view = open(copied)
            sees(100, 50, "red")
            sees(100, 150, "lime")
            sees(10, 50, "red")
            sees(65, 50, "black")
            compare(view.copies.count, 2)
            view.second.translation = Qt.vector3d(1, -1, 0)
            sees(100, 100, "red")
            view.copies.enabled = false
            sees(65, 50, "red")
        }
        function test_particlesRiseUntilTheyDie() {
            const view = open(fountain)
            view.particles.advance(2)
            sees(50, 50, "red")
            sees(100, 125, "black")
            view.frameGraph.particlesEnabled = true
            sees(100, 125, "yellow")
            sees(100, 105, "yellow")
            sees(100, 90, "black")
            sees(110, 125, "black")
        }
        function test_reflectionPlanes() {
            const view = open(mirrored)
            sees(100, 65, "red")
            sees(100, 135, "black")
            view.reflectionPlaneName = "Mirror"
            sees(100, 135, "red")
            verify(view.frameGraph.reflectionTexture)
            view.reflectionPlaneName = ""
            sees(100, 135, "black")
            view.frameGraph.reflectionPlanes = [view.plane]
            sees(100, 135, "red")
            view.plane.layers = [view.spare]
            sees(100, 135, "black")
            view.plane.layers = [view.scene.layer("Signs")]
            sees(100, 135, "red")
        }
        function test_placeholderTrackerPlacesItsTarget() {
            const view = open(mirrored)
            tryCompare(view.slot, "width", 50, patience)
            compare(Qt.rect(view.label.x, view.label.y, view.label.width, view.label.height), Qt.rect(125, 90, 50, 20))
            view.scene.transform("Slot").translation = Qt.vector3d(-1, 0, 0)
            tryCompare(view.label, "x", 25)
        }
        function test_extrasAreAnimatedProperties() {
            const view = open(mirrored)
            const speed = Qt.createQmlObject('import Vitrine.Kuesa; Asset { property real speed; property string text }',
                                             view.scene)
            speed.collection = view.entities
            speed.name = "Sign"
            tryCompare(speed, "text", "Stop")
            view.hurry.normalizedTime = 0.5
            tryCompare(speed, "speed", 15)
        }
        function test_skybox() {
            const view = open(outdoors)
            view.scene.camera("Lens").projectionType = Render.CameraLens.PerspectiveProjection
            sees(100, 100, "magenta")
        }
    }
}

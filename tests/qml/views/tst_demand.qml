pragma ComponentBehavior: Bound
import QtQuick
import Qt3D.Core
import Qt3D.Extras
import Qt3D.Logic
import Qt3D.Render
import Painted
import Vitrine

Item {
    width: 200
    height: 200

    component Board: View3D {
        width: 200
        height: 200
        source: test.board
        clearColor: "black"
        look.toneMapping: Look.None
    }
    component Plate: CuboidMesh {
        xExtent: 0.5
        yExtent: 0.5
    }

    Component {
        id: withOwnEntity

        Board {
            property alias place: place
            property alias image: image
            property alias action: action
            readonly property Component another: Entity {
                components: [mesh, material]
            }

            Entity {
                components: [
                    Plate { id: mesh },
                    Transform { id: place },
                    TextureMaterial {
                        id: material
                        texture: Texture2D { PaintedImage { id: image } }
                    },
                    FrameAction {
                        id: action
                        enabled: false
                        onTriggered: place.translation.y = Math.min(place.translation.y + 0.25, 1)
                    }
                ]
            }
        }
    }
    Component {
        id: hiding

        Board {
            id: hidden

            property alias paint: paint

            visible: !ready

            Asset { id: paint; collection: hidden.scene.materials; name: "Red" }
        }
    }
    Component {
        id: withShader

        Board {
            id: shaded

            property string fragment: "uniform float time; out vec4 c; void main() { c = vec4(fract(time)); }"

            Entity {
                components: [
                    Plate {},
                    Material {
                        effect: Effect {
                            techniques: Technique {
                                graphicsApiFilter {
                                    api: test.isEs ? GraphicsApiFilter.OpenGLES : GraphicsApiFilter.OpenGL
                                    profile: GraphicsApiFilter.CoreProfile
                                    majorVersion: 3
                                    minorVersion: 0
                                }
                                renderPasses: RenderPass {
                                    shaderProgram: ShaderProgram {
                                        vertexShaderCode: test.glslVersion + "in vec4 vertexPosition; uniform mat4 mvp;"
                                                          + "void main() { gl_Position = mvp * vertexPosition; }"
                                        fragmentShaderCode: test.glslVersion + shaded.fragment
                                    }
                                }
                            }
                        }
                    }
                ]
            }
        }
    }

    ViewCase {
        id: test

        name: "Demand"

        function test_itDrawsForEachKindOfChangeAndThenRests() {
            const view = make(withOwnEntity)
            sees(100, 100, "blue")
            comesToRest()
            view.scene.material("Red").baseColorFactor = "yellow"
            sees(50, 50, "yellow")
            view.place.translation.y = -1
            verify(!view.settled)
            sees(100, 150, "blue")
            view.image.fill("cyan")
            sees(100, 150, "cyan")
            comesToRest()
            const another = view.another.createObject(view.scene)
            sees(100, 100, "cyan")
            another.destroy()
            sees(100, 100, "black")
            view.action.enabled = true
            sees(100, 50, "cyan")
            comesToRest()
        }

        function test_aPaintedTextureIsNoticedWithNoFrameAction() {
            const view = make(withOwnEntity)
            view.action.destroy()
            sees(100, 100, "blue")
            comesToRest()
            view.image.fill("cyan")
            sees(100, 100, "cyan")
        }

        function test_aHiddenViewDrawsNothingUntilItIsShown() {
            const view = make(hiding)
            tryCompare(view, "visible", false, patience)
            comesToRest()
            view.paint.node.baseColorFactor = "yellow"
            wait(300)
            compare(frames.count, 0)
            verify(!view.settled)
            view.visible = true
            sees(50, 50, "yellow")
        }

        function test_aShaderThatReadsTheTimeKeepsItDrawing() {
            const view = make(withShader)
            sees(50, 50, "red")
            frames.clear()
            tryVerify(() => frames.count > 20, patience)
            view.fragment = "out vec4 c; void main() { c = vec4(1.0); }"
            sees(100, 100, "white")
            comesToRest()
        }

        function test_anOwnShadersErrorIsADiagnostic() {
            const view = make(withShader)
            sees(50, 50, "red")
            ignoreWarning(/QOpenGLShader::compile/)
            ignoreWarning(/Problematic Fragment shader/)
            ignoreWarning(/error: the graphics driver refuses this shader.*typo/)
            view.fragment = "out vec4 c; void main() { c = typo; }"
            tryVerify(() => view.errorString.includes("typo"), patience)
            compare(view.diagnostics[0].severity, "error")
            wait(0)
        }
    }
}

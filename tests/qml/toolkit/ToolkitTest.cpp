#include "Stage.h"
#include "Studio.h"
#include "Warnings.h"

#include <Vitrine/Shapes.h>
#include <Vitrine/Sprite.h>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

QByteArray quad(const QByteArray &material, const QByteArray &more = {}) {
    return "SceneNode { mesh: QuadShape {}\nmaterial: SceneMaterial { " + material + " }\n" + more + " }\n";
}

/// Shows back faces, reads its position from the colour's location, and has a program of its own.
class OwnNode : public SceneNode {
    using SceneNode::SceneNode;
    [[nodiscard]] glm::mat4 updateMatrix() const override { return glm::scale(glm::mat4(1), {-1, 1, 1}); }
    void onDraw(DrawCall &call, Diagnostics & /*problems*/) override {
        call.states.cull = DrawStates::Cull::Front;
        call.layout = {{Semantic::TexCoord}, {Semantic::Position}};
        call.vertex = {"own.vert", "#version 330\nlayout(location = 1) in vec3 p; uniform mat4 model;"
                                   "void main() { gl_Position = model * vec4(p, 1); }"};
        call.fragment = {"own.frag", "#version 330\nuniform vec4 paint; out vec4 o; void main() { o = paint; }"};
        call.uniforms["paint"] = glm::vec4(0, 1, 1, 1);
    }
};

} // namespace

class ToolkitTest : public QObject {
    Q_OBJECT

private slots:
    void theStandardMaterialShades_data() {
        QTest::addColumn<QByteArray>("material");
        QTest::addColumn<QColor>("color");
        const auto row = [](const char *material, const QColor &color) {
            QTest::newRow(material) << QByteArray(material) << color;
        };
        row("diffuse: '#804020'; emissive: '#001010'", {128, 80, 48});
        row("diffuse: '#404040'; shininess: 0.5", {90, 90, 90});
        row("SceneTexture { source: 'grey.png' }", {55, 55, 55});
        row("SceneTexture { source: 'grey.png'; srgb: false }", {128, 128, 128});
        row("SceneTexture { source: 'grey.png'; type: SceneTexture.Detail }", Qt::white);
        row("detailTextureFactor: 2; SceneTexture { source: 'grey.png'; type: SceneTexture.Detail }"
            "SceneTexture { source: 'cyan.png'; type: SceneTexture.Diffuse }",
            {0, 55, 55});
        // The normal becomes (-1, 1, 1).
        row("SceneTexture { source: 'cyan.png'; type: SceneTexture.Normal }", {147, 147, 147});
    }
    void theStandardMaterialShades() {
        QFETCH(QByteArray, material);
        QFETCH(QColor, color);
        Stage stage;
        stage.image("grey.png", {{QColor(128, 128, 128)}});
        stage.image("cyan.png", {{Qt::cyan}});
        COMPARE_COLOR(stage.load(Stage::scene(quad(material))).draw().at(), color, 1);
    }

    void anOpenRenderShaderGetsAllThatItDeclares() {
        Stage stage;
        stage.image("a.png", {{Qt::red}, {Qt::blue}});
        stage.write("a.vert", QByteArray(R"(#version 430
            layout(location = 0) in vec3 p; layout(location = 1) in vec3 n; layout(location = 2) in vec3 c;
            layout(location = 3) in vec2 t; layout(location = 4) in float extra;
            layout(std140, binding = 0) uniform eye { mat4 v; mat4 lens; vec3 from; vec3 along; };
            uniform mat4 model; flat out int fine;
            void main() {
                gl_Position = lens * v * model * vec4(p, 1);
                fine = int(n.z == 2 && c.g == 3 && t.y == 4 && extra == 5 && from.z == 1 && along.z == -1);
            })"));
        QByteArray samplers;
        QByteArray textures;
        QByteArray reads;
        for (const QByteArray &type :
             QByteArray("Diffuse Detail Normal Specular Additional1 Additional2 Additional3 Additional4").split(' ')) {
            samplers += "uniform sampler2D texture_" + type.toLower() + ';';
            reads += " && texture(texture_" + type.toLower() + ", vec2(0.25)).rb == vec2(0, 1)";
            textures += "SceneTexture { source: 'a.png'; type: SceneTexture." + type + " }\n";
        }
        stage.write("a.frag", "#version 430\n" + samplers + R"(
            layout(std140, binding = 1) uniform l { vec3 way; vec3 ambient; vec3 lit; vec3 glint; float falloff; };
            layout(std140, binding = 2) uniform m { vec3 diffuse; vec3 emissive; vec3 specular; float shininess; };
            uniform int uTotalLights; uniform int uHasDiffuseTexture; uniform float uDetailTextureFactor;
            uniform float time; uniform ivec2 pair; flat in int fine; out vec4 o;
            void main() {
                o = vec4(0, fine == 1 && way.z == -1 && lit.r == 1 && shininess == 6 && uTotalLights == 1
                    && uHasDiffuseTexture == 1 && uDetailTextureFactor == 7 && time == 8 && pair.y == 9)" +
                                  reads + ", 0, 1); }");
        stage.load(Stage::scene(R"(
            defaultShader: SceneShader { vertex: 'a.vert'; fragment: 'a.frag' }
            SceneNode {
                mesh: VertexMesh {
                    layout: [3, 3, 3, 2, 1]
                    vertices: [[-1, -1], [1, -1], [0, 1]].reduce((all, xy) => all.concat(xy, [0, 0, 0, 2, 0, 3, 0, 0, 4, 5]), [])
                }
                material: SceneMaterial { shininess: 6; detailTextureFactor: 7; uniforms: ({ time: 8, pair: [0, 9] })
                )" + textures + "} }"));
        COMPARE_COLOR(stage.draw().at(), Qt::green, 0);
    }

    void nodesFollowTheirParentsAndAreSorted() {
        Stage stage;
        stage.load(Stage::scene("SceneNode { id: arm; rotation.z: Math.PI / 2; scale: Qt.vector3d(0.5, 0.5, 1)\n" +
                                quad("diffuse: 'red'", "id: hand; position.x: 1") + "}" +
                                quad("diffuse: 'lime'", "depthTest: false; renderGroup: SceneNode.DistanceSortedGroup;"
                                                        "position: Qt.vector3d(0.5, -0.5, 0)") +
                                quad("diffuse: 'blue'", "depthTest: false; renderGroup: SceneNode.DistanceSortedGroup;"
                                                        "position: Qt.vector3d(1, -1, -1)")));
        COMPARE_COLOR(stage.draw().at(32, 16), Qt::red, 0);
        COMPARE_COLOR(stage.at(48, 48), Qt::green, 0);
        QCOMPARE(stage.run("hand.boundingSphere().y").toFloat(), 0.5F);
        stage.run("arm.visible = false");
        COMPARE_COLOR(stage.draw().at(32, 16), Qt::black, 0);
        stage.run("scene.addNode(hand); hand.position = Qt.vector3d(-0.5, 0, 0); hand.material.diffuse = 'yellow'");
        COMPARE_COLOR(stage.draw().at(8, 32), Qt::yellow, 0);
        QCOMPARE(stage.run("arm.addChild(hand) && !hand.addChild(arm)"), true);
        stage.run("scene.removeAllNodes()");
        COMPARE_COLOR(stage.draw().at(48, 48), Qt::black, 0);
    }

    void aSubclassHasItsOwnStatesProgramAndLayout() {
        Stage stage;
        InterleavedGeometry square;
        addQuad(square, {0, -1, 0}, {1, 0, 0}, {0, 2, 0});
        stage.load(Stage::scene({}))
            .manager->activeScene()
            ->addNode(new OwnNode(new SceneMesh(toGeometry(square)), nullptr));
        COMPARE_COLOR(stage.draw().at(16, 32), Qt::cyan, 0);
        COMPARE_COLOR(stage.at(48, 32), Qt::black, 0);
        delete stage.manager->activeScene()->nodes().constFirst();
        COMPARE_COLOR(stage.draw().at(16, 32), Qt::black, 0);
    }

    void shapesAndFilesMakeMeshes_data() {
        QTest::addColumn<QByteArray>("mesh");
        QTest::addColumn<double>("radius");
        const auto row = [](const char *mesh, double x, double y, double z) {
            QTest::newRow(mesh) << QByteArray(mesh) << std::hypot(x, y, z) / 2;
        };
        row("BoxShape { size.x: 3 }", 3, 1, 1);
        row("SphereShape { radius: 2 }", 4, 4, 4);
        row("HalfSphereShape {}", 1, 1, 0.5);
        row("CylinderShape { height: 4 * radius }", 1, 1, 2);
        row("ConeShape { height: 3 }", 1, 1, 3);
        row("CapsuleShape {}", 1, 1, 2);
        row("TorusShape {}", 1.4, 1.4, 0.4);
        row("FileMesh { source: 'a.obj' }", 2, 3, 0);
    }
    void shapesAndFilesMakeMeshes() {
        QFETCH(QByteArray, mesh);
        QFETCH(double, radius);
        Stage stage;
        stage.write("a.obj", QByteArray("v 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n"));
        stage.load(Stage::scene("SceneNode { id: node; mesh: " + mesh + " }"));
        QCOMPARE(stage.run("node.boundingSphere().w").toFloat(), float(radius));
    }

    void onlyTheActiveSceneRunsAndHooksComeInOrder() {
        Stage stage;
        stage.load(R"(id: manager
            component Logged: Scene {
                onLoaded: manager.log.push(name + ' load')
                onResized: width => manager.log.push(name + ' ' + width)
                onActivated: manager.log.push(name + ' active')
                onUpdated: { manager.log.push(name + ' update'); addAction(() => manager.log.push('action')) }
                onRendering: manager.log.push('render')
            }
            Logged { name: 'a'; SceneNode { SceneNode { onUpdated: manager.log.push('child') } } }
            Logged { name: 'b'; backgroundColor: 'teal' })");
        const auto log = [&] { return stage.run("log.splice(0).join(', ')").toString(); };
        QCOMPARE(log(), "a load, a 64, a active");
        COMPARE_COLOR(stage.draw().at(), QColor(100, 149, 237), 0);
        QCOMPARE(log(), "a update, child, action, render");
        stage.run("activateScene('b'); width = 32");
        COMPARE_COLOR(stage.draw().at(), QColor("teal"), 0);
        QCOMPARE(log(), "b load, b 64, b active, b 32, b update, action, render");
        stage.run("activateScene('a')");
        QCOMPARE(log(), "a 32, a active");
        expectWarning("there is already a scene");
        Scene twin(QString("a"));
        QVERIFY(!stage.manager->addScene(&twin));
    }

    void spritesArePlacedInPixels() {
        Stage stage;
        stage.image("a.png", {{Qt::red, Qt::green}, {Qt::blue, QColor(255, 255, 255, 128)}});
        stage.load(Stage::scene(R"(
            Sprite { id: big; size: Qt.size(20, 20); source: 'a.png'; position: Qt.vector3d(10, 10, 0)
                Sprite { source: 'a.png'; position.x: 20; scale: Qt.vector3d(4, 4, 1); tint: '#808080'
                         sourceRectangle: Qt.rect(0, 1, 1, 1) } })"));
        COMPARE_COLOR(stage.draw().at(12, 12), Qt::red, 0);
        COMPARE_COLOR(stage.at(28, 28), QColor(128, 128, 128), 1);
        COMPARE_COLOR(stage.at(36, 16), QColor(0, 0, 128), 0);
        COMPARE_COLOR(stage.at(39, 16), Qt::black, 0);
        QCOMPARE(stage.run("big.scale.x").toInt(), 10);
        stage.run("big.angleRotation = 90");
        COMPARE_COLOR(stage.draw().at(28, 12), Qt::red, 0);
        COMPARE_COLOR(stage.at(24, 36), QColor(0, 0, 128), 0);
        expectWarning("a pivot is from 0 to 1");
        QCOMPARE(stage.run("big.pivot = Qt.point(2, 0); big.pivot.x").toDouble(), 0.5);
    }

    void anAnimatedSpritePlaysSequences() {
        Stage stage;
        stage.image("a.png", {{Qt::red, Qt::green, Qt::blue}});
        stage.load(Stage::scene(R"(
            AnimatedSprite { id: lamp; source: 'a.png'; size: Qt.size(64, 64)
                sequences: ({ cycle: [0, 1, 2].map(x => Qt.rect(x, 0, 1, 1)) })
                onStepped: log.push(frame); onFinished: log.push('end') })"));
        stage.run("lamp.play('cycle')");
        COMPARE_COLOR(stage.draw(0.2).at(), Qt::red, 0);
        stage.run("lamp.play('cycle')");
        COMPARE_COLOR(stage.draw(0.1).at(), Qt::green, 0);
        COMPARE_COLOR(stage.draw(0.5).at(), Qt::red, 0);
        stage.run(
            "lamp.addAnimation('once', [Qt.rect(1, 0, 1, 1), Qt.rect(2, 0, 1, 1)]); lamp.play('once', 10, false)");
        COMPARE_COLOR(stage.draw(5).at(), Qt::blue, 0);
        QCOMPARE(stage.run("log.join() + lamp.playing"), "1,2,0,1,endfalse");
        expectWarning("did you mean \"cycle\"?");
        stage.run("lamp.play('cylce')");
    }

    void aSkyBoxShowsEachFaceOrAPanorama() {
        const std::vector<QColor> colors{Qt::red, Qt::cyan, Qt::green, Qt::magenta, Qt::blue, Qt::yellow};
        Stage stage;
        for (int face = 0; face < 6; ++face)
            stage.image(QString("%1.png").arg(face), {{colors[face]}});
        stage.image("round.png", {{Qt::blue, Qt::cyan, Qt::cyan, Qt::yellow, Qt::yellow, Qt::red, Qt::red, Qt::blue}});
        stage.load(Stage::scene("SkyBox { id: sky; sources: [0, 1, 2, 3, 4, 5].map(face => face + '.png') }"));
        SceneCamera &camera = *stage.manager->activeScene()->camera();
        camera.setFieldOfView(20);
        camera.setPosition({100, 100, 100});
        for (const bool panorama : {false, true}) {
            if (panorama)
                stage.run("sky.sources = ['round.png']");
            for (int face = 0; face < 6; ++face) {
                QVector3D direction;
                direction[face / 2] = face % 2 == 0 ? 1 : -1;
                camera.setTarget(camera.position() + direction);
                if (!panorama || direction.y() == 0)
                    COMPARE_COLOR(stage.draw().at(), colors[face], 2);
            }
        }
    }

    void faultsAreNamedAndTheRestIsDrawn_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray &content, const char *message) {
            QTest::newRow(message) << content << message;
        };
        row(quad("SceneTexture { source: 'none.png' }"), "none.png: error: no such file");
        row(quad("SceneTexture { source: 'a.png' } SceneTexture { source: 'a.png'; type: SceneTexture.Diffuse }"),
            "Main.qml: error: a material has two textures for texture_diffuse");
        row("SkyBox { sources: ['a.png', 'a.png'] }", "one image or the six faces of a cube, not 2 images");
        row(quad("shader: SceneShader { vertex: 'a.vert' }"), "needs both vertex and fragment");
        row(quad("shader: SceneShader { vertex: 'a.vert'; fragment: 'a.vert' }"), "a.vert:2: error: ");
        row("SceneNode { mesh: VertexMesh { layout: [3]; vertices: [0, 0, 0]; indices: [1] } }",
            "the index 1 is not one");
    }
    void faultsAreNamedAndTheRestIsDrawn() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        Stage stage;
        stage.image("a.png", {{Qt::red}});
        stage.write("a.vert", QByteArray("#version 330\nvoid main() { gl_Position = vec4(0); }"));
        expectWarning(qPrintable(message));
        stage.load(Stage::scene(quad("diffuse: 'lime'") + content));
        COMPARE_COLOR(stage.draw().at(), Qt::green, 0);
        QVERIFY2(stage.problems().contains(message), qPrintable(stage.problems()));
    }
};

VITRINE_TEST_MAIN(ToolkitTest)
#include "ToolkitTest.moc"

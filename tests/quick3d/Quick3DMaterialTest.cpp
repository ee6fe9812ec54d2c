#include "Scratch.h"
#include "Window3D.h"

#include <QQuick3DGeometry>

using namespace Vitrine::Test;

/// A square of half size 0.25 with one joint, and a morph target that moves it right by 0.5.
class Limb : public QQuick3DGeometry {
    Q_OBJECT

public:
    Limb() {
        struct Vertex {
            QVector3D position;
            QVector3D normal{0, 0, 1};
            std::array<int, 4> joints{};
            QVector4D weights{1, 0, 0, 0};
            QVector3D target = position + QVector3D(0.5, 0, 0);
        };
        const std::array<Vertex, 4> vertices{
            {{{-0.25, -0.25, 0}}, {{0.25, -0.25, 0}}, {{-0.25, 0.25, 0}}, {{0.25, 0.25, 0}}}};
        setVertexData({reinterpret_cast<const char *>(vertices.data()), sizeof vertices});
        setStride(sizeof(Vertex));
        setPrimitiveType(PrimitiveType::TriangleStrip);
        setBounds({-1, -1, 0}, {1, 1, 0});
        addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
        addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
        addAttribute(Attribute::JointSemantic, offsetof(Vertex, joints), Attribute::I32Type);
        addAttribute(Attribute::WeightSemantic, offsetof(Vertex, weights), Attribute::F32Type);
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
        setTargetData(vertexData());
        addTargetAttribute(0, Attribute::PositionSemantic, offsetof(Vertex, target), sizeof(Vertex));
#else
        addAttribute(Attribute::TargetPositionSemantic, offsetof(Vertex, target), Attribute::F32Type);
#endif
    }
};

namespace {

/// The keys of a Model that fills the view.
const QByteArray wall = "source: '#Rectangle'; scale: Qt.vector3d(0.02, 0.02, 0.02);";

QColor stripe(const QImage &picture, int index) {
    return colorAt(picture, (index + 0.5) / 8);
}

} // namespace

/// The generated types, in a program that does not have Vitrine.Quick3D.
class Quick3DMaterialTest : public QObject {
    Q_OBJECT

    Window3D m_window;

private slots:
    void initTestCase() { qmlRegisterType<Limb>("Test", 1, 0, "Limb"); }

    void givesEachTypeToTheShader() {
        m_window.show("Model {" + wall + "materials: ValuesMaterial { id: m } }");
        const std::array defaults{light(0.25, 0.25, 0.25), light(0.5, 0.5, 0.5), light(1, 1, 1),
                                  light(0.5, 0.25, 0),     light(0.215F, 1, 0),  light(0.2F, 0.4F, 0),
                                  light(0.1F, 0.2F, 0.4F), light(1, 1, 1)};
        const QImage picture = m_window.picture();
        for (int index = 0; index < 8; ++index)
            COMPARE_COLOR(stripe(picture, index), defaults[index], 1);
        m_window.run("m.count = 2; m.tint = '#204060'");
        COMPARE_COLOR(stripe(m_window.picture(), 1), light(0.2F, 0.2F, 0.2F), 1);
        COMPARE_COLOR(stripe(m_window.picture(), 3), QColor(0x20, 0x40, 0x60), 1);
    }

    void takesATextureLaterAndWithATransform() {
        const Scratch folder;
        QImage halves(8, 1, QImage::Format_RGB32);
        for (int x = 0; x < 8; ++x)
            halves.setPixelColor(x, 0, x < 4 ? Qt::red : Qt::green);
        folder.write("halves.png", halves);
        m_window.show("Texture { id: t; source: 'halves.png'; tilingModeHorizontal: Texture.ClampToEdge }"
                      "Model {" +
                          wall + "materials: ValuesMaterial { id: m } }",
                      {}, folder.path());
        COMPARE_COLOR(stripe(m_window.picture(), 7), Qt::white, 0);
        m_window.run("m.map = t");
        COMPARE_COLOR(stripe(m_window.picture(), 7), Qt::green, 1);
        m_window.run("m.mapTransform = Qt.matrix4x4(1, 0, -0.7, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)");
        COMPARE_COLOR(stripe(m_window.picture(), 7), Qt::red, 1);
    }

    void mapsTonesAsQtsOwnMaterialsDo_data() {
        QTest::addColumn<QString>("mode");
        for (const char *mode : {"Linear", "Aces", "HejlDawson", "Filmic"})
            QTest::newRow(mode) << mode;
    }
    void mapsTonesAsQtsOwnMaterialsDo() {
        QFETCH(const QString, mode);
        m_window.show("Model {" + wall +
                      "materials: ValuesMaterial { paint: '#c08040' } }"
                      "Model {" +
                      wall +
                      "y: 1.5; z: 1; materials: PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; "
                      "baseColor: '#c08040' } }");
        m_window.run("sky.tonemapMode = SceneEnvironment.TonemapMode" + mode);
        const QImage picture = m_window.picture();
        COMPARE_COLOR(stripe(picture, 4), colorAt(picture, 0.5, 0.1), 2);

        const auto blended = [&](const QByteArray &material) {
            m_window.show("DirectionalLight {} Model {" + wall + "materials: " + material + '}');
            m_window.run("sky.tonemapMode = SceneEnvironment.TonemapMode" + mode);
            return colorAt(m_window.picture());
        };
        COMPARE_COLOR(blended("PlainMaterial { color: '#80c08040'; alphaBlending: true }"),
                      blended("PrincipledMaterial { baseColor: '#80c08040'; metalness: 0.3; roughness: 0.6;"
                              "specularAmount: 1; alphaMode: PrincipledMaterial.Blend }"),
                      2);
    }

    void blendsAndCullsAsItIsTold() {
        m_window.show("Model { id: model;" + wall +
                      "materials: ValuesMaterial { id: m; tint: Qt.rgba(0, 0, 0, 0.25) } }");
        COMPARE_COLOR(stripe(m_window.picture(), 2), Qt::white, 0);
        m_window.run("m.alphaBlending = true");
        COMPARE_COLOR(stripe(m_window.picture(), 2), light(0.25, 0.25, 0.25), 1);
        m_window.run("model.eulerRotation.x = 180");
        COMPARE_COLOR(stripe(m_window.picture(), 2), Qt::black, 0);
        m_window.run("m.doubleSided = true");
        COMPARE_COLOR(stripe(m_window.picture(), 2), light(0.25, 0.25, 0.25), 1);
    }

    void aVertexShaderSeesOpenGlsConventions() {
        m_window.show("Model { geometry: Limb {} x: 0.5; materials: LiftedMaterial {} }", "import Test");
        const QImage picture = m_window.picture();
        COMPARE_COLOR(colorAt(picture, 0.75, 0.25), light(0.5, 0.25, 0.5), 1);
        COMPARE_COLOR(colorAt(picture, 0.75, 0.5), Qt::black, 0);
    }

    void worksOnAnyModel_data() {
        QTest::addColumn<QByteArray>("material");
        QTest::addColumn<QByteArray>("keys");
        for (const QByteArray material : {"ValuesMaterial { gain: 1 }", "PlainMaterial {}"}) {
            const QByteArray name = material.left(5);
            QTest::newRow(name + ", instanced")
                << material
                << QByteArray("instancing: InstanceList { instances: InstanceListEntry { position.x: 0.5 } }");
            QTest::newRow(name + ", skinned")
                << material
                << QByteArray(
                       "Node { id: joint; x: 0.5 } skin: Skin { joints: joint; inverseBindPoses: [Qt.matrix4x4()] }");
            QTest::newRow(name + ", morphed")
                << material << QByteArray("morphTargets: MorphTarget { weight: 1; attributes: MorphTarget.Position }");
        }
    }
    void worksOnAnyModel() {
        QFETCH(const QByteArray, material);
        QFETCH(const QByteArray, keys);
        m_window.show("DirectionalLight {} Model { geometry: Limb {} materials: " + material + keys + '}',
                      "import Test");
        const QImage picture = m_window.picture();
        QVERIFY(colorAt(picture, 0.75).red() > 100);
        COMPARE_COLOR(colorAt(picture), Qt::black, 0);
    }

    void drawsPassesInTheirOrder() {
        m_window.show("LayersModel {" + wall + "material: LayersMaterial { id: m; timeRuns: false; time: 0.6 } }");
        COMPARE_COLOR(colorAt(m_window.picture()), light(0.8F, 0.4F, 0.6F), 1);
        m_window.run("m.level = 0.5");
        COMPARE_COLOR(colorAt(m_window.picture()), light(0.8F, 0.6F, 0.6F), 1);
        m_window.run("m.timeRuns = true");
        QTRY_VERIFY(m_window.run("m.time").toDouble() > 0.7);
    }

    void everyPassFollowsTheInstances() {
        m_window.show("LayersModel { geometry: Limb {} y: 0.5; material.timeRuns: false;"
                      "instancing: InstanceList { instances: InstanceListEntry { position.x: 0.5 } } }",
                      "import Test");
        COMPARE_COLOR(colorAt(m_window.picture(), 0.75, 0.25), light(0.8F, 0.4F, 0), 1);
    }

    void theShippedToonHasItsOutline() {
        m_window.show("ToonModel { source: '#Sphere'; scale: Qt.vector3d(0.01, 0.01, 0.01);"
                      "material: ToonMaterial { outlineColor: 'blue'; outlineWidth: 10 } }");
        const QImage picture = m_window.picture();
        COMPARE_COLOR(colorAt(picture, 0.5, 0.2), Qt::blue, 0);
        QVERIFY(colorAt(picture).red() > colorAt(picture).blue());
    }

    void aSurfaceIsShadedAsAPrincipledMaterial_data() {
        QTest::addColumn<QByteArray>("ours");
        QTest::addColumn<QByteArray>("theirs");
        QTest::addColumn<int>("tolerance");
        QTest::newRow("plain") << QByteArray("PlainMaterial { color: '#c08040' }")
                               << QByteArray("baseColor: '#c08040'; metalness: 0.3; roughness: 0.6") << 1;
        // Qt does not weigh the light of its own coat as glTF does.
        QTest::newRow("coated")
            << QByteArray("CoatedMaterial {}")
            << QByteArray("baseColor: '#800000'; roughness: 0.7; clearcoatAmount: 1; clearcoatRoughnessAmount: 0.4")
            << 4;
    }
    void aSurfaceIsShadedAsAPrincipledMaterial() {
        QFETCH(const QByteArray, ours);
        QFETCH(const QByteArray, theirs);
        QFETCH(const int, tolerance);
        const auto draw = [&](const QByteArray &material) {
            m_window.show("DirectionalLight { eulerRotation.y: -20 } PointLight { x: 2; z: 2; brightness: 0.5 }"
                          "Model { source: '#Sphere'; scale: Qt.vector3d(0.02, 0.02, 0.02); materials: " +
                          material + '}');
            return m_window.picture();
        };
        const QImage wanted = draw("PrincipledMaterial { specularAmount: 1; " + theirs + '}');
        const QImage picture = draw(ours);
        QVERIFY(colorAt(wanted).red() > 40);
        // The coat of Qt 6.10 hides much more of the base than glTF's wherever it does not face the eye.
        const bool onlyHeadOn = ours.startsWith("Coated") && QT_VERSION >= QT_VERSION_CHECK(6, 5, 0);
        for (const double x : onlyHeadOn ? QList{0.5} : QList{0.2, 0.4, 0.5, 0.7})
            COMPARE_COLOR(colorAt(picture, x), colorAt(wanted, x), tolerance);
    }

    void aSurfaceMovesItsVerticesAndItsShadow() {
        m_window.show(
            "DirectionalLight { id: sun; eulerRotation.y: -45; castsShadow: true; shadowFactor: 100; shadowMapFar: 20; "
            "shadowFilter: 0; shadowBias: 0.01 }"
            "Model {" +
            wall +
            "materials: CoatedMaterial {} }"
            "Model { source: '#Sphere'; scale: Qt.vector3d(0.005, 0.005, 0.005); x: -0.6; z: 0.6; materials: "
            "PlainMaterial { color: 'blue'; lift: 100 } }");
        // From Qt 6.8, shadows are blurred over two units.
        m_window.run("if ('pcfFactor' in sun) sun.pcfFactor = 0");
        const QImage picture = m_window.picture();
        QVERIFY(colorAt(picture, 0.2, 0.25).blue() > 60);
        QVERIFY(colorAt(picture, 0.5, 0.6).red() > 25);
        QVERIFY2(colorAt(picture, 0.5, 0.25).red() < colorAt(picture, 0.5, 0.6).red() / 2,
                 qPrintable(colorAt(picture, 0.5, 0.25).name()));
    }
};

VITRINE_QUICK3D_MAIN(Quick3DMaterialTest)
#include "Quick3DMaterialTest.moc"

#include "CustomStudio.h"

#include "awkwardeffect.h"
#include "everything/everythingmaterial.h"
#include "registermaterials.h"

#include <Qt3DRender/QTexture>

#include <QQmlComponent>
#include <QQmlEngine>
#include <QSignalSpy>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

class DerivedMaterial : public EverythingMaterial {};

/// The colour of one of the eight stripes, above where the second pass darkens them.
QColor stripe(const QImage &picture, int index) {
    return colorAt(picture, (index + 0.5) / 8, 0.25);
}

Asset withValues() {
    Asset asset = squareOf(custom("Everything", {{{"gain", 1},
                                                  {"count", 7.0},
                                                  {"lit", false},
                                                  {"tint", glm::vec4(1.5, 0.3, 0.7, 1)},
                                                  {"shift", glm::vec2(0.9, 0.1)},
                                                  {"glow", glm::vec3(0.5, 0.6, 0.7)},
                                                  {"edge", glm::vec4(0.2, 0.4, 0.8, 0.5)}}}));
    customValues(asset.materials[0]).textures["map"] = {addRedGreen(asset)};
    return asset;
}

} // namespace

class GeneratedMaterialTest : public QObject {
    Q_OBJECT

    CustomStudio m_studio;

private slots:
    void init() { registerMaterials(); }

    void givesEachTypeToTheShader() {
        const QImage picture = m_studio.draw(withValues());
        const std::array expected{shown(1, 1, 1),          shown(0.7, 0.7, 0.7), shown(0, 0, 0),
                                  shown(0.75, 0.15, 0.35), shown(0.9, 0.1, 0.1), shown(0.5, 0.6, 0.7),
                                  shown(0.1, 0.2, 0.4),    shown(0, 1, 0)};
        for (int index = 0; index < 8; ++index)
            COMPARE_COLOR(stripe(picture, index), expected[index], 1);
        COMPARE_COLOR(colorAt(picture, 0.2, 0.9), shown(0.65, 0.65, 0.65), 1);
    }

    void drawsTheSamePixelsAsAtRunTime_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("type");
        QTest::newRow("values") << DESCRIPTIONS_FOLDER "/everything.json"
                                << "";
        QTest::newRow("defaults") << DESCRIPTIONS_FOLDER "/everything.json"
                                  << "Everything";
        QTest::newRow("awkward text") << AWKWARD_FOLDER << "Awkward";
    }
    void drawsTheSamePixelsAsAtRunTime() {
        QFETCH(QString, path);
        QFETCH(QString, type);
        const Asset asset = type.isEmpty() ? withValues() : squareOf(custom(type));
        const QImage generated = m_studio.draw(asset);
        QVERIFY(m_studio.properties()->metaObject() != &GLTF2MaterialProperties::staticMetaObject);
        QVERIFY(colorAt(generated) != Qt::black);
        QCOMPARE(toText(loadMaterialDescriptions(path).diagnostics), "");
        QCOMPARE(m_studio.draw(asset), generated);
        QCOMPARE(m_studio.properties()->metaObject(), &GLTF2MaterialProperties::staticMetaObject);
    }

    void keepsTextAsItWas() {
        const MaterialDescription read = *readMaterialDescription(AWKWARD_FOLDER "/awkward.json").description;
        const MaterialDescription compiled = AwkwardEffect::description();
        QCOMPARE(compiled.doc, read.doc);
        QCOMPARE(compiled.properties[1].doc, read.properties[1].doc);
        QVERIFY(compiled.passes[0].shaders[0].code.size() > 100'000);
        QCOMPARE(compiled.passes[0].shaders[0].code, read.passes[0].shaders[0].code);
    }

    void describesItsPropertiesToEditors() {
        const MaterialProperty gain = *findMaterialType("Everything")->description.property("gain");
        QCOMPARE(gain.doc, "The first stripe.");
        QCOMPARE(gain.defaultValue[0], 0.1);
        QVERIFY(gain.min == 0 && gain.max == 1);
    }

    void showsWhatASetterSets() {
        m_studio.draw(withValues());
        auto *properties = qobject_cast<EverythingProperties *>(m_studio.properties());
        QCOMPARE(properties->count(), 7);
        const QSignalSpy changes(properties, &EverythingProperties::gainChanged);
        properties->setGain(0.5);
        properties->setGain(0.5);
        QCOMPARE(changes.count(), 1);
        QCOMPARE(properties->shaderData()->property("gain"), 0.5F);
        properties->setMap(new Qt3DRender::QTexture2D);
        delete properties->map();
        QCOMPARE(properties->map(), nullptr);
        const QImage picture = m_studio.draw();
        COMPARE_COLOR(stripe(picture, 0), shown(0.5, 0.5, 0.5), 1);
        COMPARE_COLOR(stripe(picture, 7), shown(1, 1, 1), 0);
    }

    void usesADerivedMaterial() {
        const QImage plain = m_studio.draw(withValues());
        registerCustomMaterial<DerivedMaterial, EverythingProperties, EverythingEffect>("Everything");
        QCOMPARE(m_studio.draw(withValues()), plain);
        QVERIFY(dynamic_cast<DerivedMaterial *>(m_studio.entity().findChild<GLTF2Material *>()));
    }

    void outlivesItsProperties() {
        EverythingMaterial material;
        const QSignalSpy changes(&material, &EverythingMaterial::materialPropertiesChanged);
        QVERIFY(!material.parameters().isEmpty());
        delete material.materialProperties();
        QCOMPARE(material.materialProperties(), nullptr);
        QVERIFY(material.parameters().isEmpty());
        QCOMPARE(changes.count(), 1);
    }

    void aSurfaceOnAMeshOfOnesOwnIsLitAndTakesSrgbColors() {
        QQmlEngine qml;
        QQmlComponent component(&qml);
        component.setData(R"(import Qt3D.Core
            import Qt3D.Render
            import Qt3D.Extras
            import Vitrine.Materials
            Entity {
                property alias color: values.color
                property alias glow: values.glow
                Camera { objectName: 'camera'; position: Qt.vector3d(0, 0, 3); viewCenter: Qt.vector3d(0, 0, 0) }
                Entity { components: [CuboidMesh {}, MatteMaterial { materialProperties: MatteProperties { id: values } }] }
            })",
                          {});
        Engine engine;
        const std::unique_ptr<Qt3DCore::QEntity> scene(qobject_cast<Qt3DCore::QEntity *>(component.create()));
        QVERIFY2(scene, qPrintable(component.errorString()));
        scene->setParent(engine.root());
        Look look = m_studio.look;
        engine.renderer()->setLook(look);
        engine.renderer()->setCamera(scene->findChild<Qt3DCore::QEntity *>("camera"));
        engine.setSize({64, 64});
        scene->setProperty("color", QColor(Qt::red));
        const Material red{.properties = {{{"baseColorFactor", glm::vec4(1, 0, 0, 1)}, {"metallicFactor", 0.0}}}};
        COMPARE_COLOR(colorAt(engine.capture()), colorAt(m_studio.draw(squareOf(red))), 1);

        look.environmentIntensity = 0;
        engine.renderer()->setLook(look);
        scene->setProperty("glow", QColor(200, 100, 50));
        COMPARE_COLOR(colorAt(engine.capture()), QColor(200, 100, 50), 1);
    }

    void isDeclaredInQml() {
        QQmlEngine qml;
        QQmlComponent component(&qml);
        component.setData(R"(import Qt3D.Core
            import Qt3D.Render
            import Qt3D.Extras
            import Vitrine.Materials
            Entity {
                id: root
                property real level: 0.25
                property bool away: false
                property alias doubleSided: effect.doubleSided
                Camera { objectName: "camera"; position: Qt.vector3d(0, root.away ? -0.5 : 0.5, 0); nearPlane: 0.1
                         viewCenter: Qt.vector3d(0, 0, 0); upVector: Qt.vector3d(0, 0, -1); fieldOfView: 90; aspectRatio: 1 }
                Entity {
                    components: [
                        PlaneMesh { mirrored: true },
                        EverythingMaterial {
                            effect: EverythingEffect { id: effect }
                            materialProperties: EverythingProperties { gain: root.level; tint: "red" }
                        }
                    ]
                }
            })",
                          {});
        Engine engine;
        const std::unique_ptr<Qt3DCore::QEntity> scene(qobject_cast<Qt3DCore::QEntity *>(component.create()));
        QVERIFY2(scene, qPrintable(component.errorString()));
        scene->setParent(engine.root());
        engine.renderer()->setLook(m_studio.look);
        engine.renderer()->setCamera(scene->findChild<Qt3DCore::QEntity *>("camera"));
        engine.setSize({64, 64});
        COMPARE_COLOR(stripe(engine.capture(), 0), shown(0.25, 0.25, 0.25), 1);
        COMPARE_COLOR(stripe(engine.capture(), 3), shown(0.5, 0, 0), 1);
        scene->setProperty("level", 0.75);
        COMPARE_COLOR(stripe(engine.capture(), 0), shown(0.75, 0.75, 0.75), 1);
        scene->setProperty("away", true);
        COMPARE_COLOR(stripe(engine.capture(), 7), shown(0, 0, 0), 0);
        scene->setProperty("doubleSided", true);
        COMPARE_COLOR(stripe(engine.capture(), 7), shown(0.75, 0.75, 0.75), 1);
    }
};

VITRINE_TEST_MAIN(GeneratedMaterialTest)
#include "GeneratedMaterialTest.moc"

#include "CubeFile.h"
#include "CustomStudio.h"
#include "Scratch.h"

#include <Qt3DRender/QEnvironmentLight>
#include <Qt3DRender/QTexture>

using namespace Vitrine;
using namespace Vitrine::Test;

/// Shadows with settings of their own, Qt3D's environment light, and the mirrors of a file.
class KuesaLightingTest : public QObject {
    Q_OBJECT

    static constexpr float pi = std::numbers::pi_v<float>;
    Scratch m_folder;
    std::unique_ptr<CustomStudio> m_studio;

    static Material matt() { return {.properties = {{{"metallicFactor", 0.0}, {"specularFactor", 0.0}}}}; }
    static Material chrome() { return {.properties = {{{"roughnessFactor", 0.0}}}}; }
    /// Each sun lights the wall with 1 / `suns`. The shadow is from x = -0.75 to -0.25.
    static Asset shadedWall(int suns, const std::optional<LightShadow> &shadow = {}) {
        Asset asset = squareOf(matt());
        addSquare(asset, matt(), {0.5, 0, 1}, 0.25);
        asset.lights = {{.intensity = pi * std::sqrt(2.0F) / float(suns), .shadow = shadow}};
        for (int sun = 0; sun < suns; ++sun)
            asset.nodes.push_back({.transform = {{}, glm::angleAxis(pi / 4.0, glm::dvec3(0, 1, 0))}, .light = 0});
        return asset;
    }
    static int pixelsInPenumbra(const QImage &picture) {
        int count = 0;
        for (int x = 0; x < picture.width() / 2; ++x)
            count += std::abs(picture.pixelColor(x, picture.height() / 2).red() - 128) < 120;
        return count;
    }

private slots:
    void initTestCase() { m_studio = std::make_unique<CustomStudio>(); }
    void cleanupTestCase() { m_studio.reset(); }
    void init() {
        m_studio->look = {.background = Qt::black, .toneMapping = Look::None, .environmentIntensity = 0};
        m_studio->viewpoint = {{0, 0, 5}, {1, 0, 0, 0}, {.orthographic = true}};
        m_studio->engine.setSize({256, 256});
    }

    void aShadowHasAStrengthAndASoftness() {
        m_studio->look.shadows = true;
        m_studio->look.shadowSoftness = 0;
        QCOMPARE_LE(pixelsInPenumbra(m_studio->draw(shadedWall(1))), 2);
        m_studio->look.shadowSoftness = 8;
        QCOMPARE_GE(pixelsInPenumbra(m_studio->draw()), 8);
        m_studio->look.shadowStrength = 0.75;
        const QImage picture = m_studio->draw();
        COMPARE_COLOR(colorAt(picture, 0.25, 0.5), shown(0.25, 0.25, 0.25), 2);
        COMPARE_COLOR(colorAt(picture, 0.25, 0.1), Qt::white, 2);
    }

    void aLightsOwnSettingWinsOverTheLook() {
        COMPARE_COLOR(colorAt(m_studio->draw(shadedWall(1, LightShadow{.casts = true})), 0.25, 0.5), Qt::black, 2);
        m_studio->look.shadows = true;
        COMPARE_COLOR(colorAt(m_studio->draw(shadedWall(1, LightShadow())), 0.25, 0.5), Qt::white, 2);
    }

    void warnsOfLightsThatGetNoShadowMap() {
        m_studio->look.shadows = true;
        m_studio->draw(shadedWall(16));
        QCOMPARE(toText(m_studio->engine.prepare()), "");
        COMPARE_COLOR(colorAt(m_studio->draw(shadedWall(20)), 0.25, 0.5), shown(0.2, 0.2, 0.2), 2);
        QVERIFY(toText(m_studio->engine.prepare()).contains("there are only 16 shadow maps"));
    }

    void warnsOfPartsThatAreNotSorted() {
        Asset asset;
        addSquare(asset, unlit({1, 0, 0, 0.5}), {}, 0.01F);
        asset.nodes.resize(4001, asset.nodes.front());
        m_studio->entity().setAsset(std::make_shared<Asset>(asset));
        QVERIFY(toText(m_studio->entity().diagnostics()).contains("only 4000 transparent parts are sorted"));
        m_studio->draw(Asset());
    }

    void anEnvironmentLightGivesItsTwoMaps() {
        const auto load = [&](const QString &name, const glm::vec3 &color) {
            auto *texture = new Qt3DRender::QTextureLoader;
            texture->setSource(QUrl::fromLocalFile(m_folder.write(name, ddsCube(color))));
            return texture;
        };
        auto *light = new Qt3DRender::QEnvironmentLight;
        light->setIrradiance(load("irradiance.dds", {0.5, 0, 0}));
        light->setSpecular(load("specular.dds", {0, 0.25, 0}));
        auto *entity = new Qt3DCore::QEntity;
        entity->addComponent(light);
        entity->setParent(m_studio->engine.root());
        m_studio->look.environmentIntensity = 1;
        const QImage diffuse = m_studio->draw(squareOf(matt()));
        const QImage specular = m_studio->draw(squareOf(chrome()));
        delete entity;
        COMPARE_COLOR(colorAt(diffuse), shown(0.5, 0, 0), 2);
        COMPARE_COLOR(colorAt(specular), shown(0, 0.25, 0), 2);
    }

    void aFilesPlaneReflectsInTheSurfacesThatLieInIt() {
        Asset asset = squareOf(chrome());
        Material red = unlit({1, 0, 0, 1});
        red.doubleSided = true;
        // It is behind the camera, on the right.
        addSquare(asset, red, {5, 0, 6}, 5);
        m_studio->viewpoint = Viewpoint::lookingAt({0, 0, 5}, {0, 0, 0});
        COMPARE_COLOR(colorAt(m_studio->draw(asset), 0.6, 0.5), Qt::black, 0);
        asset.nodes.push_back({.reflectionPlane = glm::vec4(0, 0, 1, 0)});
        const QImage picture = m_studio->draw(asset);
        COMPARE_COLOR(colorAt(picture, 0.6, 0.5), Qt::red, 2);
        COMPARE_COLOR(colorAt(picture, 0.4, 0.5), Qt::black, 0);
        asset.nodes.front().transform.translation.z = 0.5;
        COMPARE_COLOR(colorAt(m_studio->draw(asset), 0.6, 0.5), Qt::black, 0);
    }
};

VITRINE_TEST_MAIN(KuesaLightingTest)

#include "KuesaLightingTest.moc"

#include "Pixels.h"
#include "RadianceFile.h"
#include "Scratch.h"
#include "Studio.h"

#include <QGuiApplication>
#include <QTest>

#include <glm/gtc/quaternion.hpp>

using namespace Vitrine;
using namespace Vitrine::Test;

using Values = std::map<QString, Value>;

/// Shading against values that follow from the specification, under an even sky of radiance 1 or in the dark.
class PbrTest : public QObject {
    Q_OBJECT

    static constexpr float pi = std::numbers::pi_v<float>;
    Scratch m_scratch;
    std::unique_ptr<Studio> m_studio;

    static Material dielectric(Values values) {
        values.try_emplace("metallicFactor", 0.0);
        return {.properties = {std::move(values)}};
    }
    /// White, with no highlight.
    static Asset wall() {
        Asset asset;
        addSquare(asset, dielectric({{"specularFactor", 0.0}}));
        return asset;
    }
    static void addLight(Asset &asset, const Light &light, const Transform &place) {
        asset.nodes.push_back({.transform = place, .light = int(asset.lights.size())});
        asset.lights.push_back(light);
    }

private slots:
    void initTestCase() { m_studio = std::make_unique<Studio>(); }
    void cleanupTestCase() { m_studio.reset(); }
    void init() {
        const QString sky =
            m_scratch.write("even.hdr", radianceFile({16, 8}, [](const glm::vec3 &) { return glm::vec3(1); }));
        m_studio->look = {.toneMapping = Look::None, .environment = QUrl::fromLocalFile(sky)};
        m_studio->viewpoint = {{0, 0, 5}, {1, 0, 0, 0}, {.orthographic = true}};
    }

    void reflectsAnEvenSky_data() {
        QTest::addColumn<Values>("values");
        QTest::addColumn<float>("albedo");
        const glm::vec4 black(0, 0, 0, 1);
        const auto row = [](const char *name, const Values &values, float albedo) {
            QTest::newRow(name) << values << albedo;
        };
        row("white loses nothing", {}, 1);
        row("nor does rough metal", {{"metallicFactor", 1.0}}, 1);
        row("nor anisotropy", {{"metallicFactor", 1.0}, {"roughnessFactor", 0.4}, {"anisotropyStrength", 1.0}}, 1);
        row("nor a coat", {{"clearcoatFactor", 1.0}}, 1);
        row("Fresnel", {{"baseColorFactor", black}, {"roughnessFactor", 0.0}}, 0.04F);
        row("ior", {{"baseColorFactor", black}, {"roughnessFactor", 0.0}, {"ior", 3.0}}, 0.25F);
        row("a coat alone", {{"baseColorFactor", black}, {"specularFactor", 0.0}, {"clearcoatFactor", 1.0}}, 0.04F);
        row("glossiness",
            {{"diffuseFactor", black}, {"glossySpecularFactor", glm::vec3(0.5)}, {"glossinessFactor", 1.0}}, 0.5F);
        row("emission",
            {{"baseColorFactor", black},
             {"specularFactor", 0.0},
             {"emissiveFactor", glm::vec3(0.1)},
             {"emissiveStrength", 3.0}},
            0.6F);
    }
    void reflectsAnEvenSky() {
        QFETCH(Values, values);
        QFETCH(float, albedo);
        Asset asset;
        addSquare(asset, dielectric(values));
        m_studio->look.environmentIntensity = 0.5;
        COMPARE_COLOR(colorAt(m_studio->draw(asset)), displayed(glm::vec3(albedo / 2)), 3);
    }

    void lightsFallOffAndSpotsEnd() {
        m_studio->look.environmentIntensity = 0;
        Asset asset = wall();
        addLight(asset, {.color = {1, 0, 0}, .intensity = pi}, {{}, glm::angleAxis(pi / 3.0, glm::dvec3(0, 1, 0))});
        addLight(asset, {.type = Light::Type::Point, .color = {0, 1, 0}, .intensity = pi}, {{0, 0, 2}});
        addLight(asset,
                 {.type = Light::Type::Spot,
                  .color = {0, 0, 1},
                  .intensity = 3 * pi,
                  .innerConeAngle = 0.1F,
                  .outerConeAngle = 0.2F},
                 {{0, 0, 2}});
        const QImage picture = m_studio->draw(asset);
        COMPARE_COLOR(colorAt(picture), displayed({0.5, 0.25, 0.75}), 2);
        QCOMPARE(colorAt(picture, 0.9, 0.5).blue(), 0);
    }

    void glassTintsWhatIsBehindIt() {
        m_studio->look.environmentIntensity = 0;
        Asset asset;
        addSquare(asset, unlit(glm::vec4(1)), {0, 0, -2});
        addSquare(asset,
                  dielectric({{"baseColorFactor", glm::vec4(1, 0.5, 1, 1)},
                              {"roughnessFactor", 0.0},
                              {"specularFactor", 0.0},
                              {"transmissionFactor", 1.0},
                              {"thicknessFactor", 1.0},
                              {"attenuationDistance", 0.5},
                              {"attenuationColor", glm::vec3(1, 1, 0.5)}}),
                  {}, 0.5);
        COMPARE_COLOR(colorAt(m_studio->draw(asset)), displayed({1, 0.5, 0.25}), 2);
    }

    void aLightCastsAShadowOnRequest() {
        m_studio->look.environmentIntensity = 0;
        Asset asset = wall();
        addSquare(asset, dielectric({}), {0.5, 0, 1}, 0.25);
        addLight(asset, {.intensity = pi}, {{}, glm::angleAxis(pi / 4.0, glm::dvec3(0, 1, 0))});
        const QColor lit = displayed(glm::vec3(std::sqrt(0.5F)));
        COMPARE_COLOR(colorAt(m_studio->draw(asset), 0.25, 0.5), lit, 2);
        m_studio->look.shadows = true;
        const QImage picture = m_studio->draw();
        COMPARE_COLOR(colorAt(picture, 0.25, 0.5), Qt::black, 2);
        COMPARE_COLOR(colorAt(picture, 0.25, 0.1), lit, 2);
    }

    void theGroundDarkensNearTheModel() {
        Asset asset = wall();
        const int shelf = addSquare(asset, dielectric({}), {0, -0.7, -0.5}, 0.5);
        asset.nodes[shelf].transform.rotation = glm::angleAxis(-pi / 2.0, glm::dvec3(1, 0, 0));
        m_studio->look.background = Qt::white;
        m_studio->look.groundShadow = true;
        m_studio->viewpoint = Viewpoint::lookingAt({0, 3, 6}, {0, -1, 0});
        const QImage picture = m_studio->draw(asset);
        QCOMPARE_LT(colorAt(picture, 0.5, 0.53).lightness(), 245);
        COMPARE_COLOR(colorAt(picture, 0.5, 0.98), Qt::white, 2);
    }

    void showsTheEnvironmentBehindTheModel() {
        const auto sky = [](const glm::vec3 &direction) { return 0.5F + 0.4F * direction; };
        Look &look = m_studio->look;
        look.environment = QUrl::fromLocalFile(m_scratch.write("directions.hdr", radianceFile({128, 64}, sky)));
        m_studio->viewpoint.lens = {.verticalFov = pi / 2};
        Asset asset;
        addSquare(asset, unlit({1, 0, 0, 1}));
        const auto upperRight = [&] { return m_studio->draw(asset).pixelColor(56, 16); };
        const glm::vec3 ray = glm::normalize(glm::vec3(24.5, 15.5, -32));

        COMPARE_COLOR(upperRight(), look.background, 0);
        look.showEnvironment = true;
        COMPARE_COLOR(upperRight(), displayed(sky(ray)), 2);
        COMPARE_COLOR(colorAt(m_studio->draw()), Qt::red, 0);
        look.environmentIntensity = 0.5;
        COMPARE_COLOR(upperRight(), displayed(0.5F * sky(ray)), 2);
        look.environmentIntensity = 1;
        // A quarter turn anticlockwise brings the panorama's +X to -Z.
        look.environmentRotation = 90;
        COMPARE_COLOR(upperRight(), displayed(sky({-ray.z, ray.y, ray.x})), 2);
        look.environmentRotation = 0;
        // Full blur is the cosine lobe, whose mean direction is two thirds long.
        look.backgroundBlur = 1;
        COMPARE_COLOR(upperRight(), displayed(sky(ray * 2.0F / 3.0F)), 3);
    }

    void showsASingleChannel() {
        Asset asset;
        addSquare(asset, dielectric({{"roughnessFactor", 0.25}}));
        m_studio->look.view = Look::Roughness;
        COMPARE_COLOR(colorAt(m_studio->draw(asset)), QColor(64, 64, 64), 1);
    }
};

VITRINE_TEST_MAIN(PbrTest)
#include "PbrTest.moc"

#include "Lobes.h"
#include "Pixels.h"
#include "RadianceFile.h"
#include "Scratch.h"
#include "Studio.h"

#include <glm/gtc/color_space.hpp>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

/// A square of one material, seen head on, and the light that it must send to the eye.
struct Sample {
    enum Lighting { Lamp, EvenSky, WhiteBehind };

    std::map<QString, Value> values; ///< Over those of a black dielectric with no highlight.
    QStringList textures;            ///< These slots share one texture, of one texel.
    glm::vec3 expected{0};
    Lighting lighting = Lamp;
    glm::vec3 toLamp{0, 0, 1}; ///< Its irradiance is pi, under which matte white sends 1.
    QColor texel{51, 102, 153, 204};
    bool unlit = false;
};

// The default texel. Its channels differ, so that reading the wrong one shows.
constexpr float red = 0.2F;
constexpr float green = 0.4F;
constexpr float blue = 0.6F;
constexpr float alpha = 0.8F;
const glm::vec3 decoded = glm::convertSRGBToLinear(glm::vec3(red, green, blue));

constexpr float pi = std::numbers::pi_v<float>;
constexpr glm::vec3 one(1);
constexpr glm::vec4 white(1);

} // namespace

/// Each factor and map of glTF's materials, against the formulas of the specification and its extensions.
class MaterialInputsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Studio> m_studio;

    static void row(const char *name, const Sample &sample) { QTest::newRow(name) << sample; }

    static QColor texelOf(const glm::vec3 &direction) {
        return QColor::fromRgbF(direction.x / 2 + 0.5F, direction.y / 2 + 0.5F, direction.z / 2 + 0.5F);
    }

    static Asset assetOf(Sample sample) {
        sample.values.insert(
            {{"baseColorFactor", glm::vec4(0, 0, 0, 1)}, {"metallicFactor", 0.0}, {"specularFactor", 0.0}});
        Material material{.shading = PbrShading{sample.unlit}, .properties = {sample.values}};
        for (const QString &slot : sample.textures)
            material.properties.textures[slot] = {0};
        QImage image(1, 1, QImage::Format_RGBA8888);
        image.fill(sample.texel);
        Asset asset{.textures = {{.image = 0}}, .images = {{.pixels = image}}};
        addSquare(asset, material);
        return asset;
    }

    static void addLamp(Asset &asset, const glm::vec3 &toLamp, const glm::vec3 &color = one) {
        asset.nodes.push_back({.transform = {.rotation = glm::dquat(glm::dvec3(0, 0, 1), glm::dvec3(toLamp))},
                               .light = int(asset.lights.size())});
        asset.lights.push_back({.color = color, .intensity = pi});
    }

    QImage draw(const Sample &sample) {
        Asset asset = assetOf(sample);
        if (sample.lighting == Sample::Lamp)
            addLamp(asset, sample.toLamp);
        if (sample.lighting == Sample::WhiteBehind)
            addSquare(asset, unlit(white), {0, 0, -2});
        m_studio->look.environmentIntensity = sample.lighting == Sample::EvenSky ? 1 : 0;
        return m_studio->draw(asset);
    }

    static void addCoreRows() {
        const glm::vec3 base(0.5, 0.25, 0.125);
        row("metal-rough map",
            {{{"baseColorFactor", glm::vec4(base, 1)}, {"metallicFactor", 0.5}, {"specularFactor", 1.0}},
             {"metallicRoughnessTexture"},
             glm::mix(0.96F * base + 0.04F * highlight(green), base * highlight(green), 0.5F * blue)});
        row("occlusion map", {{{"baseColorFactor", white}}, {"occlusionTexture"}, one * red, Sample::EvenSky});
        row("occlusion strength", {{{"baseColorFactor", white}, {"occlusionStrength", 0.5}},
                                   {"occlusionTexture"},
                                   one * (1 + 0.5F * (red - 1)),
                                   Sample::EvenSky});
        row("occlusion leaves lamps alone", {{{"baseColorFactor", white}}, {"occlusionTexture"}, one});
        row("emissive map and strength",
            {{{"emissiveFactor", base}, {"emissiveStrength", 40.0}}, {"emissiveTexture"}, 40.0F * base * decoded});
        row("unlit", {.values = {{"baseColorFactor", glm::vec4(base, 1)}, {"emissiveFactor", one}},
                      .textures = {"baseColorTexture"},
                      .expected = base * decoded,
                      .toLamp = {1, 0, 0},
                      .unlit = true});
    }

    static void addSpecularRows() {
        const glm::vec3 tint(1, 0.5, 2);
        const std::map<QString, Value> specular{
            {"roughnessFactor", 0.5}, {"ior", 2.0}, {"specularFactor", 0.5}, {"specularColorFactor", tint}};
        const glm::vec3 reflected = 0.5F * tint / 9.0F * highlight(0.5F);
        row("ior and specular", {specular, {}, reflected});
        row("specular map", {specular, {"specularTexture"}, reflected * alpha});
        row("specular colour map", {specular, {"specularColorTexture"}, reflected * decoded});

        const glm::vec3 diffuse(1, 0.5, 0.25);
        const std::map<QString, Value> glossy{
            {"diffuseFactor", glm::vec4(diffuse, 1)}, {"glossySpecularFactor", one * 0.5F}, {"glossinessFactor", 0.25}};
        row("specular-glossiness", {glossy, {}, diffuse * 0.5F + 0.5F * highlight(0.75F)});
        row("diffuse map", {glossy, {"diffuseTexture"}, diffuse * decoded * 0.5F + 0.5F * highlight(0.75F)});
        row("specular-glossiness map", {glossy,
                                        {"specularGlossinessTexture"},
                                        diffuse * (1 - 0.5F * decoded.b) + 0.5F * decoded * highlight(1 - alpha / 4)});
    }

    static void addClearcoatRows() {
        std::map<QString, Value> coat{{"clearcoatFactor", 0.5}, {"clearcoatRoughnessFactor", 0.75}};
        const glm::vec3 fresnel = one * 0.5F * 0.04F;
        row("clearcoat", {coat, {}, fresnel * highlight(0.75F)});
        row("clearcoat map", {coat, {"clearcoatTexture"}, fresnel * red * highlight(0.75F)});
        row("clearcoat roughness map", {coat, {"clearcoatRoughnessTexture"}, fresnel * highlight(0.75F * green)});

        // Scaled, the normal is (0.6, 0, 0.8). In its frame, the eye and the lamp lean the other way.
        coat["clearcoatNormalScale"] = 2.0;
        const glm::vec3 leaning(-0.6, 0, 0.8);
        row("clearcoat normal map", {.values = coat,
                                     .textures = {"clearcoatNormalTexture"},
                                     .expected = fresnel * ggxLobe(glm::vec2(0.75F * 0.75F), leaning, leaning),
                                     .texel = texelOf(glm::normalize(glm::vec3(0.3, 0, 0.8)))});
        row("the base's normal map leaves the coat flat", {.values = coat,
                                                           .textures = {"normalTexture"},
                                                           .expected = fresnel * highlight(0.75F),
                                                           .texel = texelOf(leaning)});
    }

    static void addSheenRows() {
        const glm::vec3 color(1, 0.75, 0.5);
        const glm::vec3 low(0.8, 0, 0.6);
        const auto sheen = [&](const char *name, const QStringList &textures, const glm::vec3 &expected) {
            row(name,
                {{{"sheenColorFactor", color}, {"sheenRoughnessFactor", 0.7}}, textures, expected, Sample::Lamp, low});
        };
        sheen("sheen", {}, color * sheenLobe(0.7F, low));
        sheen("sheen colour map", {"sheenColorTexture"}, color * decoded * sheenLobe(0.7F, low));
        sheen("sheen colour and roughness in one map", {"sheenColorTexture", "sheenRoughnessTexture"},
              color * decoded * sheenLobe(0.7F * alpha, low));
    }

    static void addGlassRows() {
        std::map<QString, Value> glass{
            {"baseColorFactor", white}, {"roughnessFactor", 0.0}, {"transmissionFactor", 0.5}};
        row("transmission map", {glass, {"transmissionTexture"}, one * 0.5F * red, Sample::WhiteBehind});
        const glm::vec3 attenuation(1, 0.5, 0.25);
        glass.insert({{"thicknessFactor", 1.5}, {"attenuationDistance", 0.5}, {"attenuationColor", attenuation}});
        row("thickness map",
            {glass, {"thicknessTexture"}, 0.5F * glm::pow(attenuation, one * 3.0F * green), Sample::WhiteBehind});
    }

    static void addIridescenceRows() {
        // A film this thick shows no fringes: its two faces, which reflect 4% each, add up as a pile of plates does.
        const std::map<QString, Value> film{
            {"specularFactor", 1.0}, {"roughnessFactor", 0.5},    {"ior", 2.25},
            {"iridescenceIor", 1.5}, {"iridescenceFactor", 0.75}, {"iridescenceThicknessMaximum", 20'000.0}};
        const float bare = std::pow(1.25F / 3.25F, 2.0F);
        const float coated = 2 * 0.04F / (1 + 0.04F);
        row("iridescence", {film, {}, one * glm::mix(bare, coated, 0.75F) * highlight(0.5F)});
        row("iridescence map",
            {film, {"iridescenceTexture"}, one * glm::mix(bare, coated, 0.75F * red) * highlight(0.5F)});
    }

    static void addAnisotropyRows() {
        const auto brushed = [](const char *name, double rotation, const QStringList &textures, float strength,
                                const glm::vec3 &lampInGrain) {
            const glm::vec2 alphas(glm::mix(0.25F, 1.0F, strength * strength), 0.25F);
            row(name, {{{"baseColorFactor", white},
                        {"metallicFactor", 1.0},
                        {"roughnessFactor", 0.5},
                        {"anisotropyStrength", 0.8},
                        {"anisotropyRotation", rotation}},
                       textures,
                       one * ggxLobe(alphas, {0, 0, 1}, lampInGrain),
                       Sample::Lamp,
                       {0.48, 0.36, 0.8},
                       {204, 230, 153}});
        };
        // Seen from the front, the lamp is at this angle from the tangent, and the texel's (0.6, 0.8) at 90° less it.
        const double toLamp = std::atan2(0.36, 0.48);
        brushed("anisotropy", 0, {}, 0.8F, {0.48, 0.36, 0.8});
        brushed("anisotropy turned to the lamp", toLamp, {}, 0.8F, {0.6, 0, 0.8});
        brushed("anisotropy map, turned across the lamp", 2 * toLamp, {"anisotropyTexture"}, 0.8F * blue,
                {0, 0.6, 0.8});
    }

private slots:
    void initTestCase() { m_studio = std::make_unique<Studio>(); }
    void cleanupTestCase() { m_studio.reset(); }
    void init() {
        const QString sky = m_scratch.write("even.hdr", radianceFile({16, 8}, [](const glm::vec3 &) { return one; }));
        m_studio->look = {
            .toneMapping = Look::None, .environment = QUrl::fromLocalFile(sky), .environmentIntensity = 0};
    }

    void sendsTheLightOfTheSpecification_data() {
        QTest::addColumn<Sample>("sample");
        addCoreRows();
        addSpecularRows();
        addClearcoatRows();
        addSheenRows();
        addGlassRows();
        addIridescenceRows();
        addAnisotropyRows();
    }
    void sendsTheLightOfTheSpecification() {
        QFETCH(Sample, sample);
        // Exposed so that the brightest channel is 0.75, where the tolerance is 2% of the light. What is behind
        // glass is cut off at white, so it must not be exposed more.
        const float brightest = std::max({sample.expected.r, sample.expected.g, sample.expected.b});
        const float gain = sample.lighting == Sample::WhiteBehind ? 1 : 0.75F / brightest;
        m_studio->look.exposure = std::log2(gain);
        COMPARE_COLOR(colorAt(draw(sample)), displayed(sample.expected * gain), 2);
    }

    void aNormalMapTurnsTheSurface_data() {
        QTest::addColumn<glm::vec3>("stored");
        QTest::addColumn<double>("scale");
        QTest::addColumn<glm::vec4>("tangent");
        QTest::addColumn<glm::vec3>("normal");
        const glm::vec3 normal(0.36, 0.48, 0.8);
        QTest::newRow("no tangents") << normal << 1.0 << glm::vec4(0) << normal;
        QTest::newRow("scaled") << normal << 0.5 << glm::vec4(0) << glm::normalize(glm::vec3(0.18, 0.24, 0.8));
        QTest::newRow("tangent along y") << glm::vec3(0.48, -0.36, 0.8) << 1.0 << glm::vec4(0, 1, 0, 1) << normal;
        QTest::newRow("mirrored") << glm::vec3(0.36, -0.48, 0.8) << 1.0 << glm::vec4(1, 0, 0, -1) << normal;
    }
    void aNormalMapTurnsTheSurface() {
        QFETCH(glm::vec3, stored);
        QFETCH(double, scale);
        QFETCH(glm::vec4, tangent);
        QFETCH(glm::vec3, normal);
        Asset asset = assetOf({.values = {{"baseColorFactor", white}, {"normalScale", scale}},
                               .textures = {"normalTexture"},
                               .texel = texelOf(stored)});
        if (tangent.w != 0) {
            asset.meshes[0].geometries[0].setAttribute(Semantic::Tangent, 0,
                                                       DataView::fromFloats(std::vector<glm::vec4>(4, tangent)));
        }
        // With a red, a green and a blue lamp on the axes, Lambert's law makes the colour the normal.
        for (const glm::vec3 &axis : {glm::vec3(1, 0, 0), glm::vec3(0, 1, 0), glm::vec3(0, 0, 1)})
            addLamp(asset, axis, axis);
        COMPARE_COLOR(colorAt(m_studio->draw(asset)), displayed(normal), 2);
    }

    void aFilmInterferesByItsThickness_data() {
        QTest::addColumn<double>("waves");
        QTest::newRow("an eighth of a wave") << 0.125;
        QTest::newRow("a quarter cancels") << 0.25;
        QTest::newRow("a half is as no film") << 0.5;
    }
    void aFilmInterferesByItsThickness() {
        QFETCH(double, waves);
        const double thickness = waves * 555 / 1.5;
        const QColor color = colorAt(draw({{{"specularFactor", 1.0},
                                            {"roughnessFactor", 0.5},
                                            {"ior", 2.25},
                                            {"iridescenceFactor", 1.0},
                                            {"iridescenceIor", 1.5},
                                            {"iridescenceThicknessMinimum", thickness - 100 * green},
                                            {"iridescenceThicknessMaximum", thickness + 100 * (1 - green)}},
                                           {"iridescenceThicknessTexture"}}));
        const glm::vec3 light = glm::pow(glm::vec3(color.redF(), color.greenF(), color.blueF()), one * 2.2F);
        const double reflectance = glm::dot(light, {0.2126, 0.7152, 0.0722}) / highlight(0.5F);
        // Airy's formula for two faces of 4%, at the 555 nm where luminance peaks. The eye's band is wider than that.
        const double cosine = std::cos(4 * pi * waves);
        const double airy = 0.08 * (1 + cosine) / (1 + 0.0016 + 0.08 * cosine);
        QCOMPARE_LT(std::abs(reflectance - airy), 0.008);
    }

    void aVolumeBendsLightBySnellsLaw() {
        const double incidence = pi / 4;
        Asset asset = assetOf({{{"baseColorFactor", white},
                                {"roughnessFactor", 0.0},
                                {"transmissionFactor", 1.0},
                                {"thicknessFactor", 1.0}}});
        asset.nodes[0].transform.rotation = glm::angleAxis(incidence, glm::dvec3(0, 1, 0));
        addSquare(asset, unlit({1, 0, 0, 1}), {-2, 0, -3}, 2);
        addSquare(asset, unlit({0, 1, 0, 1}), {2, 0, -3}, 2);
        const QImage picture = m_studio->draw(asset);
        // Rays turn to the left in the glass, so the edge at x = 0 is seen to the right.
        const double edge = 0.5 + std::sin(incidence - std::asin(std::sin(incidence) / 1.5)) / 2;
        COMPARE_COLOR(colorAt(picture, edge - 0.03, 0.5), Qt::red, 2);
        COMPARE_COLOR(colorAt(picture, edge + 0.03, 0.5), Qt::green, 2);
    }

    void eachMapHasItsOwnTransformAndCoordinates_data() {
        QTest::addColumn<TextureRef>("reference");
        QTest::addColumn<QPoint>("texel");
        // Where the square's coordinates are (0.3, 0.1), in an image of 8 by 8.
        QTest::newRow("none") << TextureRef{0} << QPoint(2, 0);
        QTest::newRow("offset") << TextureRef{.texture = 0, .offset = {0.25, 0.5}} << QPoint(4, 4);
        QTest::newRow("scale") << TextureRef{.texture = 0, .scale = {2, 3}} << QPoint(4, 2);
        QTest::newRow("rotation") << TextureRef{.texture = 0, .rotation = pi / 2} << QPoint(0, 5);
        QTest::newRow("scale, rotation, offset") << TextureRef{0, 0, {0.25, 0.75}, pi / 2, {2, 3}} << QPoint(4, 1);
        QTest::newRow("second set") << TextureRef{.texture = 0, .texCoord = 1, .offset = {0.25, 0}} << QPoint(6, 7);
    }
    void eachMapHasItsOwnTransformAndCoordinates() {
        QFETCH(TextureRef, reference);
        QFETCH(QPoint, texel);
        // Red and green tell the column and row that the emissive map reads. Blue is lit, and has the plain map's.
        Asset asset = assetOf({{{"baseColorFactor", glm::vec4(0, 0, 1, 1)}, {"emissiveFactor", glm::vec3(1, 1, 0)}},
                               {"baseColorTexture"}});
        QImage &image = asset.images[0].pixels = QImage(8, 8, QImage::Format_RGB32);
        for (int y = 0; y < 8; ++y) {
            for (int x = 0; x < 8; ++x)
                image.setPixelColor(x, y, QColor(100 + 20 * x, 100 + 20 * y, 100 + 10 * (x + y)));
        }
        asset.textures[0].sampler = {Filter::Nearest, Filter::Nearest, MipFilter::None};
        asset.materials[0].properties.textures["emissiveTexture"] = reference;
        asset.meshes[0].geometries[0].setAttribute(Semantic::TexCoord, 1,
                                                   DataView::fromFloats(std::vector<glm::vec2>(4, {0.55, 0.95})));
        addLamp(asset, {0, 0, 1});
        const QColor emitted = image.pixelColor(texel);
        COMPARE_COLOR(colorAt(m_studio->draw(asset), 0.3, 0.1), QColor(emitted.red(), emitted.green(), 120), 3);
    }
};

VITRINE_TEST_MAIN(MaterialInputsTest)
#include "MaterialInputsTest.moc"

#include "Studio.h"

#include <Vitrine/Picking.h>

using namespace Vitrine;
using namespace Vitrine::Test;

/// The views and marks that show how a model is built.
class InspectionTest : public QObject {
    Q_OBJECT

    static constexpr glm::vec4 red{1, 0, 0, 1};
    static constexpr Look::ToneMapping plain = Look::None;

    static int countOf(const QImage &picture, const QColor &color) {
        int count = 0;
        for (int i = 0; i < picture.width() * picture.height(); ++i)
            count += colorDistance(picture.pixelColor(i % picture.width(), i / picture.width()), color) <= 2;
        return count;
    }

private slots:
    void texelDensityRunsFromBlueToRed() {
        // 2 texels on 4 square units, and with this tiling 64.
        Asset asset = squareOf(unlit(red));
        asset.materials[0].properties.textures["baseColorTexture"] = {.texture = addRedGreen(asset), .scale = {4, 8}};
        Studio studio;
        studio.look = {.view = Look::TexelDensity, .texelDensity = 4};
        COMPARE_COLOR(colorAt(studio.draw(asset)), QColor(38, 229, 38), 2);
        studio.look.texelDensity = 32;
        COMPARE_COLOR(colorAt(studio.draw()), QColor(38, 38, 229), 2);
        studio.look.texelDensity = 4;
        Pose pose = studio.entity().pose();
        pose.nodes[0].transform.scale = glm::dvec3(1.0 / 8);
        COMPARE_COLOR(colorAt(studio.draw(pose)), QColor(229, 38, 38), 2);
        COMPARE_COLOR(colorAt(studio.draw(squareOf(unlit(red)))), QColor(128, 128, 128), 2);
    }

    void facesAreBlueInFrontAndRedBehind() {
        Studio studio;
        studio.look.view = Look::FaceOrientation;
        const QColor front(76, 115, 242);
        COMPARE_COLOR(colorAt(studio.draw(squareOf({}))), front, 2);
        Pose pose = studio.entity().pose();
        pose.nodes[0].transform.scale.x = -1;
        COMPARE_COLOR(colorAt(studio.draw(pose)), front, 2);
        pose.nodes[0].transform.scale = {-1, 1, -1};
        COMPARE_COLOR(colorAt(studio.draw(pose)), QColor(242, 51, 51), 2);
    }

    void theUvViewShowsTheChosenSet() {
        Asset asset = squareOf({});
        asset.meshes[0].geometries[0].setAttribute(Semantic::TexCoord, 1,
                                                   DataView::fromFloats(std::vector<glm::vec2>(4, {0.2, 0.8})));
        Studio studio;
        studio.look.view = Look::TexCoords;
        COMPARE_COLOR(colorAt(studio.draw(asset)), QColor(128, 128, 0), 3);
        studio.look.uvSet = 1;
        COMPARE_COLOR(colorAt(studio.draw()), QColor(51, 204, 0), 1);
    }

    void edgesLieOverTheShadingAndBehindWhatIsNearer() {
        Asset asset = squareOf(unlit(red));
        const int cover = addSquare(asset, unlit({1, 1, 0, 1}), {0.5, 0.5, 1}, 0.3F);
        asset.nodes[cover].transform.rotation = glm::angleAxis(glm::radians(90.0), glm::dvec3(0, 0, 1));
        Studio studio;
        studio.look = {.toneMapping = plain, .samples = 1, .edges = true};
        const QImage picture = studio.draw(asset);
        COMPARE_COLOR(picture.pixelColor(20, 20), Qt::red, 0);
        COMPARE_COLOR(picture.pixelColor(20, 43), QColor(25, 191, 217), 2);
        COMPARE_COLOR(picture.pixelColor(52, 11), Qt::yellow, 0);
        studio.look.edges = false;
        COMPARE_COLOR(studio.draw().pixelColor(20, 43), Qt::red, 0);
    }

    void eachVertexGetsALineAlongItsNormal() {
        Asset asset;
        addSquare(asset, unlit(red), {0.001, 0.001, 0}, 0.5F);
        asset.meshes[0].geometries[0].setAttribute(Semantic::Normal, 0,
                                                   DataView::fromFloats(std::vector<glm::vec3>(4, {0, 1, 0})));
        Studio studio;
        studio.engine.setSize({400, 400});
        studio.look = {.toneMapping = plain, .samples = 1, .normalLines = true};
        const QImage picture = studio.draw(asset);
        const QColor line(229, 76, 204);
        // A fortieth of the picture's height, up from each corner.
        QCOMPARE(countOf(picture.copy(0, 88, 400, 12), line), 20);
        QCOMPARE(countOf(picture.copy(0, 0, 400, 88), line), 0);
    }

    void aHiddenGeometryIsNeitherDrawnNorPicked() {
        Asset asset = squareOf(unlit(red));
        asset.materials.push_back(unlit({0, 0, 1, 1}));
        Geometry &right = asset.meshes[0].geometries.emplace_back(square(1));
        right.indices = DataView::fromIndices({0, 1, 2});
        asset.meshes[0].geometries[0].indices = DataView::fromIndices({0, 2, 3});
        Studio studio;
        studio.look = {.background = Qt::black, .toneMapping = plain};
        COMPARE_COLOR(colorAt(studio.draw(asset), 0.8, 0.8), Qt::blue, 0);
        const AssetEntity &entity = studio.entity();
        const auto picked = [&] {
            return pick(*entity.asset(), entity.pose(), entity.world(), {{0.6, -0.6, 5}, {0, 0, -1}})
                .value_or(Hit())
                .geometry;
        };
        QCOMPARE(picked(), 1);

        Pose pose = entity.pose();
        pose.overrides[0].hiddenGeometries = {1};
        const QImage picture = studio.draw(pose);
        COMPARE_COLOR(colorAt(picture, 0.8, 0.8), Qt::black, 0);
        COMPARE_COLOR(colorAt(picture, 0.2, 0.2), Qt::red, 0);
        QCOMPARE(picked(), -1);
        pose.overrides.clear();
        COMPARE_COLOR(colorAt(studio.draw(pose), 0.8, 0.8), Qt::blue, 0);
    }
};

VITRINE_TEST_MAIN(InspectionTest)
#include "InspectionTest.moc"

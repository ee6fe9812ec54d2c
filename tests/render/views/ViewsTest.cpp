#include "Studio.h"

#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QTransform>
#include <Qt3DExtras/QCuboidMesh>
#include <Qt3DExtras/QPhongAlphaMaterial>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QDirectionalLight>
#include <Qt3DRender/QGeometryRenderer>

using namespace Vitrine;
using namespace Vitrine::Test;

/// Several views of one scene, merged draws, and the order of transparent things.
class ViewsTest : public QObject {
    Q_OBJECT

    static constexpr int side = 32;
    static constexpr glm::vec4 red{1, 0, 0, 1};
    static constexpr glm::vec4 blue{0, 0, 1, 1};

    /// Squares of two pixels fill the picture, red and blue in turn. No two share a mesh.
    static Asset mosaic() {
        Asset asset;
        asset.materials = {unlit(red), unlit(blue)};
        for (int tile = 0; tile < side * side; ++tile) {
            asset.meshes.push_back({{}, {square(tile % 2, 1.0F / side)}});
            const glm::dvec2 place = (glm::dvec2(tile % side, tile / side) + 0.5) * (2.0 / side) - 1.0;
            asset.nodes.push_back({.transform = {{place.x, -place.y, 0}}, .mesh = tile});
        }
        return asset;
    }
    static QColor tileOf(const QImage &picture, int tile) {
        return picture.pixelColor(tile % side * 2, tile / side * 2);
    }

    static void showAlso(Engine &second, const Studio &first, const Look &look) {
        second.showSceneOf(first.engine);
        second.setSize({64, 64});
        second.renderer()->setCamera(first.engine.renderer()->camera());
        second.renderer()->setLook(look);
    }

    /// A plate of one of Qt3D's materials, half transparent, which is lit so as to show its colour.
    static Qt3DCore::QTransform *addOwnPlate(const Studio &studio, const QColor &color, float z) {
        auto *entity = new Qt3DCore::QEntity;
        auto *mesh = new Qt3DExtras::QCuboidMesh;
        mesh->setZExtent(0.01F);
        auto *material = new Qt3DExtras::QPhongAlphaMaterial;
        material->setAmbient(Qt::black);
        material->setSpecular(Qt::black);
        material->setDiffuse(color);
        material->setAlpha(0.5F);
        auto *transform = new Qt3DCore::QTransform;
        transform->setTranslation({0, 0, z});
        entity->addComponent(mesh);
        entity->addComponent(material);
        entity->addComponent(transform);
        if (!studio.engine.root()->findChild<Qt3DRender::QDirectionalLight *>()) {
            auto *light = new Qt3DRender::QDirectionalLight;
            light->setWorldDirection({0, 0, -1});
            light->setIntensity(1);
            auto *lamp = new Qt3DCore::QEntity;
            lamp->addComponent(light);
            lamp->setParent(studio.engine.root());
        }
        entity->setParent(studio.engine.root());
        return transform;
    }

private slots:
    void mergedPartsMoveHideAndMirrorOneByOne() {
        Studio studio;
        studio.look = {.background = Qt::black, .toneMapping = Look::None, .samples = 1};
        QImage picture = studio.draw(mosaic());
        for (int tile = 0; tile < side * side; ++tile)
            COMPARE_COLOR(tileOf(picture, tile), tile % 2 ? Qt::blue : Qt::red, 0);
        QCOMPARE(studio.entity().findChildren<Qt3DRender::QGeometryRenderer *>().size(), 2);

        Pose pose = studio.entity().pose();
        pose.nodes[100].visible = false;
        pose.nodes[201].transform.translation = pose.nodes[300].transform.translation + glm::dvec3(0, 0, 0.1);
        pose.nodes[402].transform.scale.x = -1;
        pose.materials[1] = unlit({0, 1, 0, 1});
        pose.materials[1].doubleSided = true;
        picture = studio.draw(pose);
        COMPARE_COLOR(tileOf(picture, 100), Qt::black, 0);
        COMPARE_COLOR(tileOf(picture, 201), Qt::black, 0);
        COMPARE_COLOR(tileOf(picture, 300), Qt::green, 0);
        COMPARE_COLOR(tileOf(picture, 402), Qt::red, 0);
        COMPARE_COLOR(tileOf(picture, 102), Qt::red, 0);
    }

    void aHiddenMergedPointIsNotDrawn() {
        Asset asset = mosaic();
        for (Mesh &mesh : asset.meshes)
            mesh.geometries.front().topology = Topology::Points;
        Studio studio;
        studio.look = {.background = Qt::black, .toneMapping = Look::None};
        studio.draw(std::move(asset));
        Pose pose = studio.entity().pose();
        for (size_t node = 2; node < pose.nodes.size(); ++node)
            pose.nodes[node].visible = false;
        const QImage picture = studio.draw(pose);
        QVERIFY(picture.pixelColor(1, 1) != Qt::black);
        for (const QPoint &middle : {QPoint(31, 31), QPoint(32, 31), QPoint(31, 32), QPoint(32, 32)})
            COMPARE_COLOR(picture.pixelColor(middle), Qt::black, 0);
    }

    void twoViewsKeepTheirOwnLooksAndShareTheirData() {
        Studio studio;
        studio.look = {.background = Qt::black, .toneMapping = Look::None, .shadows = true};
        studio.draw(mosaic());
        const auto bytes = [&] {
            qsizetype sum = 0;
            for (const auto *buffer : studio.entity().findChildren<Qt3DCore::QBuffer *>())
                sum += buffer->data().size();
            return sum;
        };
        const qsizetype alone = bytes();
        {
            Engine cut;
            showAlso(cut, studio, {.background = Qt::white, .toneMapping = Look::None, .sectionNormal = {1, 0, 0}});
            for (int round = 0; round < 2; ++round) {
                const QImage half = cut.capture();
                COMPARE_COLOR(tileOf(half, 0), Qt::red, 0);
                COMPARE_COLOR(tileOf(half, side - 1), Qt::white, 0);
                COMPARE_COLOR(tileOf(studio.draw(), side - 1), Qt::blue, 0);
            }
            QCOMPARE(bytes(), alone);

            Engine normals;
            showAlso(normals, studio, {.view = Look::Normals});
            COMPARE_COLOR(tileOf(normals.capture(), 0), QColor(128, 128, 255), 1);
            COMPARE_COLOR(tileOf(studio.draw(), 0), Qt::red, 0);
        }
        COMPARE_COLOR(tileOf(studio.draw(), 1), Qt::blue, 0);
    }

    void twoViewsShareTheirEnvironment() {
        Asset asset;
        addSquare(asset, {});
        Studio studio;
        const QColor lit = colorAt(studio.draw(std::move(asset)));
        Engine second;
        showAlso(second, studio, {});
        COMPARE_COLOR(colorAt(second.capture()), lit, 0);
        const auto textures = studio.engine.root()->findChildren<Qt3DRender::QAbstractTexture *>();
        QCOMPARE(std::ranges::count(textures, Qt3DRender::QAbstractTexture::TargetCubeMap,
                                    &Qt3DRender::QAbstractTexture::target),
                 1);
    }

    void aViewDrawsOnlyItsLayers() {
        Asset asset{.path = "a.gltf", .layers = {"Left", "Right"}};
        addSquare(asset, unlit(red), {-0.5, 0.5, 0}, 0.25F);
        asset.nodes.push_back({.transform = {{0, -1, 0}}, .mesh = 0});
        asset.nodes.push_back({.transform = {{0.5, 0.5, 0}}, .mesh = 0, .layers = {1}});
        asset.nodes[0].layers = {0};
        asset.nodes[0].children = {1};
        Studio studio;
        studio.look = {.background = Qt::blue, .toneMapping = Look::None};
        studio.draw(std::move(asset));
        Engine second;
        showAlso(second, studio, studio.look);
        second.renderer()->setLayers({"Left"});

        const QImage left = second.capture();
        COMPARE_COLOR(colorAt(left, 0.25, 0.25), Qt::red, 0);
        COMPARE_COLOR(colorAt(left, 0.25, 0.75), Qt::red, 0);
        COMPARE_COLOR(colorAt(left, 0.75, 0.25), Qt::blue, 0);
        COMPARE_COLOR(colorAt(studio.draw(), 0.75, 0.25), Qt::red, 0);

        second.renderer()->setLayers({"Rihgt"});
        QCOMPARE(toText(second.prepare()), R"(a.gltf: warning: there is no layer "Rihgt"; did you mean "Right"?)");
        COMPARE_COLOR(colorAt(second.capture(), 0.75, 0.25), Qt::blue, 0);
    }

    void ownTransparentMaterialsSortWithImportedOnes() {
        if (isEs())
            QSKIP("Qt3D's own QPhongAlphaMaterial does not compile on OpenGL ES");
        Asset asset;
        addSquare(asset, unlit({1, 0, 0, 0.5F}));
        addSquare(asset, unlit({0, 0, 0, 0.5F}), {0, 0, 0.6});
        addSquare(asset, unlit({0, 0, 0, 1}), {0, 0, -2});
        Studio studio;
        studio.look = {.toneMapping = Look::None};
        Qt3DCore::QTransform *plate = addOwnPlate(studio, Qt::blue, 0.3F);
        // Imported materials blend light, in which a half is 0.73 on a display. Qt3D's blend display values.
        COMPARE_COLOR(colorAt(studio.draw(std::move(asset))), QColor::fromRgbF(0.73F * 0.5F * 0.73F, 0, 0.5F * 0.73F),
                      2);
        plate->setTranslation({0, 0, 0.9F});
        COMPARE_COLOR(colorAt(studio.draw()), QColor::fromRgbF(0.73F * 0.73F * 0.5F, 0, 0.5F), 2);
        plate->setTranslation({0, 0, -0.5F});
        COMPARE_COLOR(colorAt(studio.draw()), QColor::fromRgbF(0.73F * 0.73F, 0, 0.5F * 0.73F * 0.73F), 2);

        addOwnPlate(studio, Qt::green, 0.3F);
        addOwnPlate(studio, Qt::white, 0.9F);
        COMPARE_COLOR(
            colorAt(studio.draw()),
            QColor::fromRgbF(0.5F + 0.25F * 0.73F * 0.73F, 0.5F + 0.25F * 0.73F, 0.5F + 0.125F * 0.73F * 0.73F), 2);
    }

    void anOwnTransparentMaterialShowsInFrontOfGlassAndThroughIt() {
        if (isEs())
            QSKIP("Qt3D's own QPhongAlphaMaterial does not compile on OpenGL ES");
        Material glass;
        glass.properties.values = {{"transmissionFactor", 1.0},
                                   {"metallicFactor", 0.0},
                                   {"roughnessFactor", 0.0},
                                   {"ior", 1.0},
                                   {"baseColorFactor", glm::vec4(1, 1, 0, 1)}};
        Asset asset;
        addSquare(asset, glass);
        addSquare(asset, unlit({0, 0, 0, 1}), {0, 0, -2});
        Studio studio;
        studio.look = {.toneMapping = Look::None};
        Qt3DCore::QTransform *plate = addOwnPlate(studio, Qt::white, 0.5F);
        COMPARE_COLOR(colorAt(studio.draw(std::move(asset))), QColor(128, 128, 128), 3);
        plate->setTranslation({0, 0, -0.5F});
        COMPARE_COLOR(colorAt(studio.draw()), QColor(128, 128, 0), 3);
    }
};

VITRINE_TEST_MAIN(ViewsTest)
#include "ViewsTest.moc"

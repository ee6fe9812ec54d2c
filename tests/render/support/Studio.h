#pragma once

#include "Pixels.h"

#include <Vitrine/AssetRenderer.h>
#include <Vitrine/Initialize.h>

#include <QGuiApplication>

namespace Vitrine::Test {

/// Draws assets for tests: 64 pixels square, and by default straight at the square from -1 to 1 in x and y.
struct Studio {
    Engine engine;
    AssetRenderer renderer{engine};
    Look look;
    Viewpoint viewpoint{{0, 0, 5}, {1, 0, 0, 0}, {.orthographic = true}};

    Studio() { engine.setSize({64, 64}); }

    [[nodiscard]] AssetEntity &entity() const { return renderer.entity(); }

    QImage draw(Asset asset) {
        entity().setAsset(std::make_shared<Asset>(std::move(asset)));
        return draw();
    }
    QImage draw(Pose pose) {
        entity().setPose(std::move(pose));
        return draw();
    }
    QImage draw() {
        engine.renderer()->setLook(look);
        renderer.setViewpoint(viewpoint);
        return engine.capture();
    }
};

inline bool isEs() {
    return Engine::deviceReport().contains("API: OpenGL ES");
}

/// Linear light as `Look::None` shows it.
inline QColor displayed(const glm::vec3 &light) {
    const glm::vec3 display = glm::pow(light, glm::vec3(1 / 2.2F));
    return QColor::fromRgbF(display.r, display.g, display.b);
}

/// A square of the given half size in z = 0 that faces +Z, with normals and texture coordinates.
inline Geometry square(int material, float half = 1) {
    Geometry geometry;
    geometry.setAttribute(Semantic::Position, 0,
                          DataView::fromFloats(std::vector<glm::vec3>{
                              {-half, -half, 0}, {half, -half, 0}, {half, half, 0}, {-half, half, 0}}));
    geometry.setAttribute(Semantic::Normal, 0, DataView::fromFloats(std::vector<glm::vec3>(4, {0, 0, 1})));
    geometry.setAttribute(Semantic::TexCoord, 0,
                          DataView::fromFloats(std::vector<glm::vec2>{{0, 1}, {1, 1}, {1, 0}, {0, 0}}));
    geometry.indices = DataView::fromIndices({0, 1, 2, 0, 2, 3});
    geometry.material = material;
    geometry.updateBounds();
    return geometry;
}

inline Material unlit(const glm::vec4 &color) {
    Material material{.shading = PbrShading{true}, .alphaMode = color.a < 1 ? AlphaMode::Blend : AlphaMode::Opaque};
    material.properties.values["baseColorFactor"] = color;
    return material;
}

/// Adds a node with a mesh and material of its own, and returns its index.
inline int addSquare(Asset &asset, const Material &material, const glm::dvec3 &position = {}, float half = 1) {
    asset.meshes.push_back({{}, {square(int(asset.materials.size()), half)}});
    asset.materials.push_back(material);
    asset.nodes.push_back({.transform = {position}, .mesh = int(asset.meshes.size()) - 1});
    return int(asset.nodes.size()) - 1;
}

} // namespace Vitrine::Test

#define VITRINE_TEST_MAIN(TestClass)                                                                                   \
    int main(int argc, char **argv) {                                                                                  \
        Vitrine::initialize();                                                                                         \
        const QGuiApplication application(argc, argv);                                                                 \
        TestClass test;                                                                                                \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }

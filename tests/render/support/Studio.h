#pragma once

#include "Pixels.h"
#include "Squares.h"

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

} // namespace Vitrine::Test

#define VITRINE_TEST_MAIN(TestClass)                                                                                   \
    int main(int argc, char **argv) {                                                                                  \
        Vitrine::initialize();                                                                                         \
        const QGuiApplication application(argc, argv);                                                                 \
        TestClass test;                                                                                                \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }

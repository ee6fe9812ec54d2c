#pragma once

#include "Studio.h"

#include <Vitrine/GLTF2Importer.h>

#include <QQmlComponent>
#include <QQmlEngine>

namespace Vitrine::Test {

/// The colours of the top and the bottom half of data/stripes.png.
inline const QColor orange(255, 128, 0);
inline const QColor azure(0, 128, 255);

/// Draws data/board.gltf through its own camera, which sees from -2 to 2. It has squares of size 1: the red Left at
/// (-1, 1) with its green Child at (-1, -1), the striped Right at (1, 1), and the grey, lit Panel at (1, -1).
struct Board {
    QQmlEngine qml;
    Engine engine;
    SceneEntity *scene = nullptr;
    GLTF2Importer *importer = nullptr;
    QImage picture;

    /// `content` is QML inside the SceneEntity, whose id is `scene`. It is declared before the file has loaded.
    explicit Board(const QByteArray &content = {}) {
        QQmlComponent component(&qml);
        component.setData(
            "import QtQuick as Quick; import Qt3D.Core; import Qt3D.Render; import Qt3D.Extras\n"
            "import Vitrine\n"
            "SceneEntity { id: scene; GLTF2Importer { id: importer; source: 'board.gltf'; asynchronous: false }\n" +
                content + "}",
            QUrl("qrc:/Board.qml"));
        scene = qobject_cast<SceneEntity *>(component.create());
        if (!scene)
            qFatal("%s", qPrintable(component.errorString()));
        scene->setParent(engine.root());
        importer = scene->findChild<GLTF2Importer *>();
        importer->reload();
        engine.setSize({128, 128});
        engine.renderer()->setCamera(scene->camera("Eye"));
        engine.renderer()->setClearColor(Qt::black);
        engine.renderer()->setToneMappingAlgorithm(ForwardRenderer::None);
    }

    Board &draw() {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        scene->applyChanges();
        picture = engine.capture();
        return *this;
    }

    /// At a point of the world.
    [[nodiscard]] QColor at(double x, double y) const { return colorAt(picture, 0.5 + x / 4, 0.5 - y / 4); }
    /// Calls a function of the QML.
    void call(const char *function) const { QVERIFY(QMetaObject::invokeMethod(scene, function)); }
};

} // namespace Vitrine::Test

#pragma once

#include "Pixels.h"
#include "Scratch.h"

#include <Vitrine/SceneManager.h>

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlExpression>

namespace Vitrine::Test {

/// A SceneManager of 64 pixels square that runs only when told to. Relative URLs lead into its folder.
struct Stage : Scratch {
    QQmlEngine qml;
    std::unique_ptr<SceneManager> manager;
    QImage picture;

    /// The scene is black, and at z = 0 its camera sees from -1 to 1. Its light leaves colours as they are.
    static QByteArray scene(const QByteArray &content) {
        return "Scene { id: scene; backgroundColor: 'black'; camera.position.z: 1; camera.fieldOfView: 90\n"
               "SceneLight { id: sun; direction: Qt.vector3d(0, 0, -1); ambient: 'black'; diffuse: 'white' }\n" +
               content + "}\n";
    }

    Stage &load(const QByteArray &scenes) {
        const QByteArray head = "import QtQuick; import Vitrine\n"
                                "SceneManager { width: 64; height: 64; running: false; property var log: []\n";
        QQmlComponent component(&qml, write("Main.qml", head + scenes + "}"));
        manager.reset(qobject_cast<SceneManager *>(component.create()));
        if (!manager)
            qFatal("%s", qPrintable(component.errorString()));
        return *this;
    }

    Stage &draw(double seconds = 0) {
        manager->advance(seconds);
        picture = manager->capture({64, 64});
        return *this;
    }

    QVariant run(const QString &script) const {
        QQmlExpression expression(qmlContext(manager.get()), manager.get(), script);
        QVariant result = expression.evaluate();
        return expression.hasError() ? expression.error().toString() : result;
    }

    [[nodiscard]] QColor at(int x = 32, int y = 32) const { return picture.pixelColor(x, y); }
    [[nodiscard]] QString problems() const { return relative(toText(manager->diagnostics())); }

    /// Rows from the top.
    void image(const QString &name, const std::vector<std::vector<QColor>> &rows) const {
        QImage image(int(rows.front().size()), int(rows.size()), QImage::Format_ARGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                image.setPixelColor(x, y, rows[y][x]);
        }
        write(name, image);
    }
};

} // namespace Vitrine::Test

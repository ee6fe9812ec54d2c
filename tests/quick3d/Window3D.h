#pragma once

#include "Pixels.h"

#include <QDir>
#include <QGuiApplication>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QtQuick3D/qquick3d.h>

namespace Vitrine::Test {

/// A View3D of 64 pixels square on black. It looks straight at the square from -1 to 1, and maps no tones, so a pixel
/// holds linear light. Its ids are `view`, `eye` and `sky`.
class Window3D {
public:
    Window3D();

    /// Replaces what is in the view. Relative URLs start from `folder`.
    void show(const QByteArray &qml, const QByteArray &imports = {}, const QString &folder = QDir::currentPath());
    /// Runs JavaScript that sees the ids.
    QVariant run(const QString &script);
    [[nodiscard]] QImage picture();

private:
    QQmlEngine m_engine;
    QQuickWindow m_window;
    std::unique_ptr<QQuickItem> m_view;
};

[[nodiscard]] inline QColor light(float red, float green, float blue) {
    return QColor::fromRgbF(red, green, blue);
}

} // namespace Vitrine::Test

#define VITRINE_QUICK3D_MAIN(TestClass)                                                                                \
    int main(int argc, char **argv) {                                                                                  \
        const QGuiApplication application(argc, argv);                                                                 \
        QSurfaceFormat::setDefaultFormat(QQuick3D::idealSurfaceFormat());                                              \
        TestClass test;                                                                                                \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }

#pragma once

#include <Vitrine/Api.h>

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace Vitrine::Viewer {

/// What a window starts with.
struct Opening {
    QList<QUrl> files; ///< Models, or folders of them.
    QStringList materialFolders;
    QString program; ///< The path of `vitrine`, which the window runs to optimise.
    QUrl compared;
    bool studio = false; ///< It takes the studio preset.
    QVariantMap effects; ///< Members of Look by name, which are then set as if in the window.
};

/// The engine owns the window. Null if the QML cannot be loaded; the engine has then said why.
VITRINE_API QQuickWindow *openWindow(QQmlApplicationEngine &engine, const Opening &opening);

} // namespace Vitrine::Viewer

#pragma once

#include <Vitrine/Api.h>

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace Vitrine::Viewer {

/// Opens the viewer's window, which the engine owns, on a file and with folders of material descriptions.
/// `effects` has members of Look by name, for shadows and effects; they are set as if in the window.
/// Null if the QML cannot be loaded; the engine has then said why.
VITRINE_API QQuickWindow *openWindow(QQmlApplicationEngine &engine, const QUrl &file,
                                     const QStringList &materialFolders = {}, const QVariantMap &effects = {});

} // namespace Vitrine::Viewer

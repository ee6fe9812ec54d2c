#include <Vitrine/Viewer.h>

#include <QIcon>

namespace Vitrine::Viewer {

QQuickWindow *openWindow(QQmlApplicationEngine &engine, const QUrl &file, const QStringList &materialFolders,
                         const QVariantMap &effects) {
    engine.setInitialProperties({{"firstFile", file}, {"materialFolders", materialFolders}, {"firstEffects", effects}});
    const qsizetype before = engine.rootObjects().size();
    engine.loadData("import VitrineViewer\nMain {}");
    auto *window = qobject_cast<QQuickWindow *>(engine.rootObjects().value(before));
    if (window)
        window->setIcon(QIcon(":/vitrine/icons/vitrine.svg"));
    return window;
}

} // namespace Vitrine::Viewer

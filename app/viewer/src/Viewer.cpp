#include <Vitrine/Viewer.h>

#include <QIcon>

namespace Vitrine::Viewer {

QQuickWindow *openWindow(QQmlApplicationEngine &engine, const Opening &opening) {
    engine.setInitialProperties({{"firstFiles", QVariantList(opening.files.begin(), opening.files.end())},
                                 {"materialFolders", opening.materialFolders},
                                 {"program", opening.program},
                                 {"firstCompared", opening.compared},
                                 {"startsInStudio", opening.studio},
                                 {"firstEffects", opening.effects}});
    const qsizetype before = engine.rootObjects().size();
    engine.loadData("import VitrineViewer\nMain {}");
    auto *window = qobject_cast<QQuickWindow *>(engine.rootObjects().value(before));
    if (window)
        window->setIcon(QIcon(":/vitrine/icons/vitrine.svg"));
    return window;
}

} // namespace Vitrine::Viewer

#include "Village.h"

#include <Vitrine/AssetView.h>
#include <Vitrine/Initialize.h>

#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv) {
    Vitrine::initialize();
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine(QUrl("qrc:/Main.qml"));
    if (engine.rootObjects().isEmpty())
        return 1;

    const auto village = std::make_shared<const Vitrine::Asset>(buildVillage(1));
    engine.rootObjects().constFirst()->findChild<Vitrine::AssetView *>()->replaceAsset(village,
                                                                                       Vitrine::Pose(*village));
    return QGuiApplication::exec();
}

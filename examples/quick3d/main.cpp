#include "registermaterials.h"

#include <Vitrine/Initialize.h>

#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv) {
    Vitrine::initialize();
    const QGuiApplication application(argc, argv);
    registerMaterials(); // For Qt3D. Qt Quick 3D finds its types by itself.
    const QQmlApplicationEngine engine(QUrl("qrc:/Main.qml"));
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}

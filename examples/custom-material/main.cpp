#include "semdiffuse/semdiffuseeffect.h"
#include "semdiffuse/semdiffusematerial.h"
#include "semdiffuse/semdiffuseproperties.h"

#include <Vitrine/GLTF2Importer.h>
#include <Vitrine/Initialize.h>

#include <QGuiApplication>
#include <QQmlApplicationEngine>

using namespace Vitrine;

int main(int argc, char **argv) {
    initialize();
    const QGuiApplication application(argc, argv);
    GLTF2Importer::registerCustomMaterial<SemDiffuseMaterial, SemDiffuseProperties, SemDiffuseEffect>("SemDiffuse");
    QQmlApplicationEngine engine;
    engine.load(QUrl("qrc:/Main.qml"));
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}

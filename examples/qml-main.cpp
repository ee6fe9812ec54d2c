// The program of the examples that are all QML.

#include <Vitrine/Initialize.h>

#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv) {
    Vitrine::initialize();
    const QGuiApplication application(argc, argv);
    const QQmlApplicationEngine engine(QUrl("qrc:/Main.qml"));
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}

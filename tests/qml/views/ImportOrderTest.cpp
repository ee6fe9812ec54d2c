#include <Vitrine/Initialize.h>

#include <QQmlComponent>
#include <QQmlEngine>
#include <QTest>

/// It has a process of its own, as QML remembers a type for good once it is used.
class ImportOrderTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Vitrine::initialize(); }

private slots:
    void typesAreWholeWhicheverIsUsedFirst() {
        QQmlEngine engine;
        for (const QByteArray type : {"SceneEntity {}", "View3D {}", "SceneEntity { GLTF2Importer {} }"}) {
            QQmlComponent component(&engine);
            component.setData("import Vitrine; " + type, {});
            const std::unique_ptr<QObject> object(component.create());
            QVERIFY2(object, qPrintable(component.errorString()));
        }
    }
};

QTEST_MAIN(ImportOrderTest)
#include "ImportOrderTest.moc"

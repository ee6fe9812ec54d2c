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
    void anImportLeavesQtQuicksValuesWhole() {
        QQmlEngine engine;
        QQmlComponent component(&engine);
        component.setData("import QtQuick; import Vitrine;"
                          "SceneEntity { property real x: Qt.quaternion(0, 1, 0, 0).conjugated().x }",
                          {});
        const std::unique_ptr<QObject> object(component.create());
        QVERIFY2(object, qPrintable(component.errorString()));
        QCOMPARE(object->property("x"), -1);
    }

    void typesAreWholeWhicheverIsUsedFirst() {
        QQmlEngine engine;
        for (const QByteArray type :
             {"SceneEntity {}", "GLTF2Importer {}", "View3D {}", "SceneEntity { GLTF2Importer {} }",
              "import Qt3D.Core; SceneEntity { components: Transform {} Entity {} }"}) {
            QQmlComponent component(&engine);
            component.setData("import Vitrine; " + type, {});
            const std::unique_ptr<QObject> object(component.create());
            QVERIFY2(object, qPrintable(component.errorString()));
        }
    }
};

QTEST_MAIN(ImportOrderTest)
#include "ImportOrderTest.moc"

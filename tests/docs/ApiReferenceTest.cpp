#include "../render/support/Studio.h"
#include "Reference.h"

#include <QFile>

using namespace Vitrine::Test;

/// Makes the API reference in the build folder, and demands that the one in docs/ is the same.
class ApiReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void isCurrent() {
        const QList<Module> modules{{"Vitrine", "qml", "api.md"}, {"Vitrine.Kuesa", "qml/kuesa", "api-kuesa.md"}};
        Reference reference(readDeclarations({"render", "qml", "qml/kuesa"}), modules);
        QStringList outdated;
        for (const Module &module : modules) {
            const QByteArray page = reference.page(module).toUtf8();
            QFile made(BUILD_FOLDER "/" + module.page);
            QVERIFY(made.open(QIODevice::WriteOnly) && made.write(page) == page.size());
            QFile kept(SOURCE_FOLDER "/docs/" + module.page);
            if (!kept.open(QIODevice::ReadOnly) || kept.readAll() != page)
                outdated << made.fileName();
        }
        QVERIFY2(reference.membersWithNoUnit().isEmpty(),
                 qPrintable("name a unit in the comment of " + reference.membersWithNoUnit().join(", ")));
        QVERIFY2(outdated.isEmpty(), qPrintable("copy to docs/: " + outdated.join(' ')));
    }
};

VITRINE_TEST_MAIN(ApiReferenceTest)

#include "ApiReferenceTest.moc"

#include "importers/src/assimp/WorkerPath.h"
#include "importers/worker/Confinement.h"
#include "render/src/device/Platform.h"

#include <Vitrine/LargeMemory.h>

#include <QTest>

using namespace Vitrine;

class PortableTest : public QObject {
    Q_OBJECT

private slots:
    void thePlatformIsLeftToQt() {
        QVERIFY(!Platform::lacksDisplay());
        QVERIFY(!Platform::offersHeadless());
        Platform::goHeadless();
        QVERIFY(!Platform::isHeadless());
        QVERIFY(!qEnvironmentVariableIsSet("QT_QPA_EGLFS_FB"));
    }

    void theWorkerIsBesideTheProgram() {
        QCOMPARE(workerPath(), QCoreApplication::applicationDirPath() + "/vitrine/vitrine-assimp");
    }

    void theWorkerAnswersOnItsOutput() {
        Confinement::tieToParent();
        Confinement::allowMemoryFor(0);
        QVERIFY(!Confinement::isRunByHand());
        QCOMPARE(Confinement::takeOutput(), stdout);
    }

    void hintsLeaveMemoryAsItIs() {
        willFillHeap();
        QByteArray bytes(2 << 20, 'x');
        willFill(bytes.data(), size_t(bytes.size()));
        QCOMPARE(bytes.count('x'), bytes.size());
    }
};

QTEST_GUILESS_MAIN(PortableTest)
#include "PortableTest.moc"

#include "Studio.h"

#include <Vitrine/Kuesa.h>

#include <QFileInfo>
#include <QScreen>
#include <QSignalSpy>

using Vitrine::Test::colorAt;

/// A program with no QML, as Kuesa's are written.
class KuesaWindowTest : public QObject {
    Q_OBJECT

    const QUrl m_board = QUrl::fromLocalFile(QFileInfo("../scene/data/board.gltf").absoluteFilePath());

private slots:
    void showsAConfiguration() {
        KuesaUtils::Window window;
        auto *view = new KuesaUtils::ViewConfiguration;
        view->setClearColor(Qt::yellow);
        auto *tracker = new Kuesa::TransformTracker;
        tracker->setName("Child");
        view->addTransformTracker(tracker);
        auto *configuration = new KuesaUtils::SceneConfiguration;
        configuration->setSource(m_board);
        configuration->addViewConfiguration(view);
        const QSignalSpy loads(configuration, &KuesaUtils::SceneConfiguration::loadingDone);
        window.scene()->setActiveScene(configuration);
        window.resize(200, 200);
        window.show();

        const auto seen = [&](double x, double y) {
            return colorAt(window.screen()->grabWindow(window.winId()).toImage(), x, y);
        };
        QTRY_COMPARE_WITH_TIMEOUT(seen(0.25, 0.25), QColor(Qt::red), 30'000);
        QCOMPARE(seen(0.5, 0.5), QColor(Qt::yellow));
        QCOMPARE(tracker->screenPosition(), QPointF(50, 150));
        QCOMPARE(loads.size(), 1);
    }

    // The clip "Drop" lifts a node from 0 to 1 in two seconds.
    void aPulseSignalsWhenItRisesAndFalls() {
        KuesaUtils::View3DScene scene;
        scene.setSource(m_board);
        auto *pulse = new Kuesa::AnimationPulse;
        pulse->setClip("Drop");
        pulse->setLoopCount(2);
        scene.addAnimationPlayer(pulse);
        const QSignalSpy ups(pulse, &Kuesa::AnimationPulse::up);
        const QSignalSpy downs(pulse, &Kuesa::AnimationPulse::down);
        pulse->start();
        pulse->advance(0.5);
        QCOMPARE(pulse->pulse(), 0.25F);
        QCOMPARE(ups.size(), 0);
        pulse->advance(1);
        QCOMPARE(std::pair(ups.size(), downs.size()), (std::pair<qsizetype, qsizetype>(1, 0)));
        pulse->advance(1);
        QCOMPARE(std::pair(ups.size(), downs.size()), (std::pair<qsizetype, qsizetype>(1, 1)));
    }

    void aSteppedPlayerLeadsOtherClipsAndStopsAtAPulse() {
        KuesaUtils::View3DScene scene;
        scene.setSource(m_board);
        auto *player = new Kuesa::SteppedAnimationPlayer;
        player->setClip("Drop");
        player->setAnimationNames({"Slide"});
        scene.addAnimationPlayer(player);
        player->start();
        player->advance(0.5);
        QVERIFY(player->isRunning());
        player->advance(1);
        QVERIFY(!player->isRunning());
        QTRY_COMPARE(scene.transform("Left")->translation(), QVector3D(-0.25, 1, 0));
    }
};

VITRINE_TEST_MAIN(KuesaWindowTest)

#include "KuesaWindowTest.moc"

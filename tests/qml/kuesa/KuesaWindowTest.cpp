#include "Studio.h"
#include "Warnings.h"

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
        // Every Qt3DWindow sets the default format.
        Vitrine::Test::expectWarning("Setting a new default format");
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

        auto *material = new Kuesa::UnlitMaterial;
        material->materialProperties()->setBaseColorFactor(Qt::cyan);
        window.scene()->entity("Left")->addComponent(material);
        QTRY_COMPARE_WITH_TIMEOUT(seen(0.25, 0.25), QColor(Qt::cyan), 30'000);
    }

    // The clip "Drop" lowers a node from 1 to 0 in two seconds.
    void aPulseSignalsWhenItRisesAndFalls() {
        KuesaUtils::View3DScene scene;
        scene.setSource(m_board);
        auto *pulse = new Kuesa::AnimationPulse;
        pulse->setClip("Drop");
        pulse->setLoopCount(2);
        scene.addAnimationPlayer(pulse);
        const QSignalSpy ups(pulse, &Kuesa::AnimationPulse::up);
        const QSignalSpy downs(pulse, &Kuesa::AnimationPulse::down);
        QTRY_VERIFY(scene.loaded());
        pulse->start();
        pulse->advance(0.5);
        QCOMPARE(pulse->pulse(), 0.75F);
        QCOMPARE(QList({ups.size(), downs.size()}), QList<qsizetype>({1, 0}));
        pulse->advance(1);
        QCOMPARE(QList({ups.size(), downs.size()}), QList<qsizetype>({1, 1}));
        pulse->advance(0.75);
        QCOMPARE(QList({ups.size(), downs.size()}), QList<qsizetype>({2, 1}));
    }

    void aSteppedPlayerLeadsOtherClipsAndStopsAtAPulse() {
        KuesaUtils::View3DScene scene;
        scene.setSource(m_board);
        auto *player = new Kuesa::SteppedAnimationPlayer;
        player->setClip("Drop");
        player->setAnimationNames({"Slide"});
        scene.addAnimationPlayer(player);
        QTRY_VERIFY(scene.loaded());
        player->setNormalizedTime(0.75);
        player->setLoopCount(Kuesa::AnimationPlayer::Infinite);
        player->start();
        player->advance(0.25);
        QVERIFY(player->isRunning());
        player->advance(0.75);
        QVERIFY(!player->isRunning());
        QTRY_COMPARE(scene.transform("Left")->translation(), QVector3D(-0.75, 1, 0));
    }
};

VITRINE_TEST_MAIN(KuesaWindowTest)

#include "KuesaWindowTest.moc"

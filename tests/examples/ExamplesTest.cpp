#include "Onlooker.h"

#include <QTest>

using Vitrine::Test::Onlooker;

/// Runs each example as it was built, and looks at its window.
class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void aDoorOfTheClusterOpensInBothViewsAndThenNothingIsDrawn() {
        qputenv("QT_LOGGING_RULES", "qt.scenegraph.time.renderloop.debug=true");
        Onlooker example(EXAMPLES_FOLDER "/cluster");
        qunsetenv("QT_LOGGING_RULES");
        const QRectF plan(0.75, 0, 0.25, 0.5);
        const QRectF leftOfThePlan(0.77, 0.2, 0.048, 0.2);
        const QColor paint(50, 135, 205);
        QVERIFY(example.sees(paint, {0.2, 0, 0.5, 1}));
        QVERIFY(example.sees(paint, plan));
        example.click({0.535, 0.48});
        QVERIFY(example.sees(paint, leftOfThePlan));

        QVERIFY(example.output().contains("frame rendered"));
        const auto isAtRest = [&] {
            QTest::qWait(1000);
            return example.output().isEmpty();
        };
        QVERIFY(QTest::qWaitFor(isAtRest, 60'000));
    }

    void aClickChangesAPropertyOfTheGeneratedMaterial() {
        Onlooker example(EXAMPLES_FOLDER "/custom-material");
        QVERIFY(example.sees({240, 148, 50}));
        example.click({0.5, 0.5});
        QVERIFY(example.sees({50, 240, 148}));
        QCOMPARE(example.output(), "");
    }

    void aTexturedModelFromResourcesIsDrawnInAssetViewAndScene3D() {
        Onlooker example(EXAMPLES_FOLDER "/embedded-model");
        for (const QRectF &half : {QRectF(0, 0, 0.5, 1), QRectF(0.5, 0, 0.5, 1)}) {
            QVERIFY(example.sees({195, 120, 40}, half));
            QVERIFY(example.sees({95, 52, 18}, half));
        }
        QCOMPARE(example.output(), "");
    }

    void bothRenderersShowThePaintThatIsChosen() {
        if (!QFile::exists(EXAMPLES_FOLDER "/quick3d"))
            QSKIP("this build has no Vitrine.Quick3D");
        Onlooker example(EXAMPLES_FOLDER "/quick3d");
        const std::array cars{QRectF(0, 0.2, 0.5, 0.6), QRectF(0.5, 0.2, 0.5, 0.6)};
        for (const QRectF &car : cars)
            QVERIFY(example.sees({135, 15, 25}, car));
        example.click({0.5, 442.0 / 480});
        for (const QRectF &car : cars)
            QVERIFY(example.sees({15, 95, 55}, car));
        QCOMPARE(example.output(), "");
    }

    void theWindmillTurnsAndIsRecoloured() {
        Onlooker example(EXAMPLES_FOLDER "/windmill");
        const QRectF tower(0.4, 0.6, 0.2, 0.2);
        QVERIFY(example.sees({200, 18, 55}, tower));
        // At rest, the sails are a plus, which leaves this corner free.
        QVERIFY(example.sees({218, 210, 192}, {0.54, 0.2, 0.1, 0.12}));
        example.click({68.0 / 640, 28.0 / 480});
        QVERIFY(example.sees({10, 118, 118}, tower));
        QCOMPARE(example.output(), "");
    }

    void theVillageHasRoofsAndTrees() {
        Onlooker example(EXAMPLES_FOLDER "/village");
        QVERIFY(example.sees({200, 90, 58}));
        QVERIFY(example.sees({40, 100, 48}));
        QCOMPARE(example.output(), "");
    }

    void aClickSwitchesBetweenTheTwoScenes() {
        Onlooker example(EXAMPLES_FOLDER "/two-scenes");
        QVERIFY(example.sees({143, 160, 184}));
        QVERIFY(example.sees({255, 210, 63}, {0, 0, 0.2, 0.2}));
        example.click({0.5, 0.5});
        QVERIFY(example.sees({32, 192, 176}));
        QCOMPARE(example.output(), "");
    }
};

QTEST_MAIN(ExamplesTest)
#include "ExamplesTest.moc"

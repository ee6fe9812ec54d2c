#include "CustomStudio.h"
#include "Scratch.h"

using namespace Vitrine;
using namespace Vitrine::Test;

/// The effects of a Look, and that a picture is the same however it is cut up.
class EffectsTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    std::unique_ptr<CustomStudio> m_studio;

    /// A square of this much light, a quarter of the picture wide.
    static Asset lamp(float light) {
        Asset asset;
        addSquare(asset, unlit({light, light, light, 1}), {}, 0.25F);
        return asset;
    }
    /// A lamp before a grey wall, on which it is seen from x = 0 to 0.5.
    static Asset shelf() {
        Asset asset = squareOf(unlit({0.3, 0.3, 0.3, 1}));
        addSquare(asset, unlit({1, 0.5, 0, 1}), {0.25, 0, 0.08}, 0.25F);
        addSquare(asset, unlit({0, 1, 1, 1}), {-0.6, 0.5, 2}, 0.2F);
        return asset;
    }
    static double sumOfLight(const QImage &picture) {
        double sum = 0;
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel)
            sum += std::pow(picture.pixelColor(pixel % picture.width(), pixel / picture.width()).redF(), 2.2);
        return sum / (picture.width() * picture.height());
    }
    QString effect(const QByteArray &expression) {
        m_folder.write("own.frag", "out vec4 color;\nvoid main() {\ncolor = " + expression + ";\n}");
        const QByteArray json =
            "{'type': 'Own', 'kind': 'effect', 'shaders': [{'type': 'Fragment', 'file': 'own.frag'}]}";
        return m_folder.write("own.json", QByteArray(json).replace('\'', '"'));
    }

private slots:
    void initTestCase() { m_studio = std::make_unique<CustomStudio>(); }
    void cleanupTestCase() { m_studio.reset(); }
    void init() {
        m_studio->look = {.background = Qt::black, .toneMapping = Look::None};
        m_studio->engine.setSize({128, 128});
    }

    void bloomKeepsTheSumOfTheLight() {
        m_studio->look.bloom = 2;
        const QImage picture = m_studio->draw(lamp(1));
        QCOMPARE_GT(colorAt(picture, 0.5, 0.35).red(), 20);
        QCOMPARE_LT(colorAt(picture).red(), 255);
        QCOMPARE_LT(std::abs(sumOfLight(picture) * 16 - 1), 0.02);
    }

    void bloomWorksOnLightAboveWhite() {
        m_studio->look.bloom = 1;
        const QColor dim = colorAt(m_studio->draw(lamp(2)), 0.5, 0.3);
        const QColor bright = colorAt(m_studio->draw(lamp(6.5)), 0.5, 0.3);
        // What is above the threshold of 0.5 is four times as much.
        QCOMPARE_LT(std::abs(std::pow(bright.redF() / dim.redF(), 2.2) - 4), 0.3);
    }

    void bloomLooksTheSameAtAnySize() {
        m_studio->look.bloom = 1;
        m_studio->engine.setSize({250, 250});
        const QImage small = m_studio->draw(lamp(8));
        m_studio->engine.setSize({750, 750});
        const QImage large = m_studio->draw();
        for (const double y : {0.102, 0.202, 0.302, 0.342})
            COMPARE_COLOR(colorAt(large, 0.5, y), colorAt(small, 0.5, y), 5);
    }

    void aGlowShowsOnATransparentBackground() {
        m_studio->look.bloom = 1;
        const int overBlack = colorAt(m_studio->draw(lamp(8)), 0.5, 0.3).red();
        m_studio->look.background = Qt::transparent;
        COMPARE_COLOR(colorAt(m_studio->draw(), 0.5, 0.3), QColor(255, 255, 255, overBlack), 4);
    }

    void occlusionShadesOnlyBesideWhatIsNear() {
        m_studio->look.ambientOcclusion = 1;
        const QImage picture = m_studio->draw(shelf());
        QCOMPARE_LT(colorAt(picture, 0.485, 0.5).red(), shown(0.3, 0, 0).red() - 8);
        COMPARE_COLOR(colorAt(picture, 0.2, 0.8), shown(0.3, 0.3, 0.3), 1);
        COMPARE_COLOR(colorAt(picture, 0.32, 0.25), shown(0.3, 0.3, 0.3), 1);
        COMPARE_COLOR(colorAt(picture, 0.62, 0.5), shown(1, 0.5, 0), 1);
    }

    void onlyWhatIsOutOfFocusIsBlurred() {
        m_studio->look.focusDistance = 5;
        m_studio->look.aperture = 0.5;
        const QImage picture = m_studio->draw(shelf());
        COMPARE_COLOR(colorAt(picture, 0.485, 0.5), shown(0.3, 0.3, 0.3), 2);
        QCOMPARE_GT(colorAt(picture, 0.315, 0.25).blue(), shown(0, 0, 0.3).blue() + 8);
    }

    void anOwnEffectGetsLightAndDistance() {
        m_studio->look.effects = {
            effect("vec4(colorAt(screenPosition).r / 8.0, depthAt(screenPosition) / 10.0, 0, 1)")};
        COMPARE_COLOR(colorAt(m_studio->draw(lamp(2))), shown(0.25, 0.5, 0), 1);
        m_studio->look.effects = {effect("vec4(screenPosition, 0, 1)")};
        m_studio->look.exposure = -1;
        COMPARE_COLOR(colorAt(m_studio->draw(), 0.75, 0.75), shown(0.375, 0.125, 0), 2);
    }

    void aFaultNamesItsLineAndTheLastGoodEffectStays() {
        m_studio->look.effects = {effect("vec4(0, 1, 0, 1)")};
        m_studio->draw(lamp(1));
        effect("oops");
        COMPARE_COLOR(colorAt(m_studio->draw(lamp(1))), Qt::green, 0);
        const QString text = m_folder.relative(toText(m_studio->engine.prepare()));
        QVERIFY2(text.startsWith("own.frag:3:"), qPrintable(text));
    }

    void bandsAddUpToThePicture() {
        m_studio->look.bloom = 2;
        m_studio->look.ambientOcclusion = 1;
        m_studio->look.focusDistance = 5;
        const QImage whole = m_studio->draw(shelf());
        m_studio->draw(lamp(8));
        m_studio->entity().setAsset(std::make_shared<Asset>(shelf()));
        m_studio->renderer.setViewpoint(m_studio->viewpoint);
        QCOMPARE(toText(m_studio->engine.prepare()), "");
        QVERIFY(m_studio->engine.canDrawInParts());
        for (int top = 0; top < 128; top += 32)
            m_studio->engine.draw({0, top, 128, 32});
        QCOMPARE(m_studio->engine.readBack(), whole);
    }
};

VITRINE_TEST_MAIN(EffectsTest)

#include "EffectsTest.moc"

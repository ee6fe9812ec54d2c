#include "Pixels.h"
#include "Studio.h"

#include <Vitrine/ItemTexture.h>

#include <QQuickView>
#include <QSignalSpy>

using namespace Vitrine;
using namespace Vitrine::Test;

/// Shows Screen.qml, in which a Qt Quick item is the colour map of a square in a View3D.
class ItemTextureTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QQuickView> m_window;

    [[nodiscard]] ItemTexture *texture() const {
        return m_window->rootObject()->property("texture").value<ItemTexture *>();
    }
    void paintCorner(const QColor &color) const { m_window->rootObject()->setProperty("cornerColor", color); }
    [[nodiscard]] QColor corner() const { return m_window->grabWindow().pixelColor(24, 24); }
    [[nodiscard]] bool cornerTurns(const QColor &color) const {
        return QTest::qWaitFor([&] { return colorDistance(corner(), color) <= 2; }, 30'000);
    }

private slots:
    void init() {
        m_window = std::make_unique<QQuickView>(QUrl::fromLocalFile("Screen.qml"));
        QVERIFY(m_window->rootObject());
        m_window->show();
        // Scene3D does not survive a grab of a window that is not yet on the screen.
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
        QVERIFY(cornerTurns(Qt::yellow));
    }
    /// Qt3D keeps a bare pointer to the window, and Scene3D deletes its scene late, so the window must wait for that.
    void cleanup() {
        const QPointer<QObject> inScene = texture();
        m_window->setSource({});
        QTRY_VERIFY(!inScene);
        m_window.reset();
    }

    void showsAHiddenItemUprightAndInItsColours() {
        const QImage picture = m_window->grabWindow();
        for (const QPoint &point : {QPoint(40, 24), QPoint(24, 40), QPoint(40, 40)})
            COMPARE_COLOR(picture.pixelColor(point), QColor(0x40, 0x80, 0xc0), 3);
    }

    void followsTheItemOnRefreshOrWhileLive() {
        paintCorner(Qt::magenta);
        for (int frame = 0; frame < 10; ++frame) {
            QSignalSpy animated(m_window.get(), &QQuickWindow::afterAnimating);
            m_window->update();
            QVERIFY(animated.wait());
        }
        COMPARE_COLOR(corner(), Qt::yellow, 2);
        texture()->refresh();
        QVERIFY(cornerTurns(Qt::magenta));

        texture()->setLive(true);
        for (const QColor &color : {QColor(Qt::cyan), QColor(Qt::white)}) {
            paintCorner(color);
            QVERIFY(cornerTurns(color));
        }
    }
};

VITRINE_TEST_MAIN(ItemTextureTest)
#include "ItemTextureTest.moc"

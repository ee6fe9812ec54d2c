#include "Onlooker.h"

#include "Pixels.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>
#include <QTest>

namespace Vitrine::Test {
namespace {

constexpr int step = 4;

/// The bare screen is black.
QRect windowIn(const QImage &screen) {
    QRect window;
    for (int y = 0; y < screen.height(); y += step) {
        for (int x = 0; x < screen.width(); x += step) {
            if (screen.pixel(x, y) != qRgb(0, 0, 0))
                window |= QRect(x, y, 1, 1);
        }
    }
    return window;
}

} // namespace

Onlooker::Onlooker(const QString &program, const QStringList &arguments) {
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.start(program, arguments);
}

Onlooker::~Onlooker() {
    m_process.kill();
    m_process.waitForFinished();
}

bool Onlooker::sees(const QColor &color, const QRectF &part) {
    constexpr int tolerance = 24;
    constexpr int enough = 10;
    for (const QDeadlineTimer deadline(60'000); !deadline.hasExpired() && m_process.state() != QProcess::NotRunning;) {
        QTest::qWait(200);
        const QImage screen = QGuiApplication::primaryScreen()->grabWindow(0).toImage();
        m_window = windowIn(screen);
        const QRect area =
            QTransform(m_window.width(), 0, 0, m_window.height(), m_window.x(), m_window.y()).mapRect(part).toRect();
        int count = 0;
        for (int y = area.top(); y < area.bottom(); y += step) {
            for (int x = area.left(); x < area.right(); x += step)
                count += colorDistance(screen.pixelColor(x, y), color) <= tolerance;
        }
        if (count >= enough)
            return true;
    }
    qWarning().noquote() << output();
    return false;
}

void Onlooker::click(const QPointF &point) const {
    QProcess::execute("xdotool", {"mousemove", QString::number(m_window.x() + int(point.x() * m_window.width())),
                                  QString::number(m_window.y() + int(point.y() * m_window.height())), "click", "1"});
}

QString Onlooker::output() {
    return m_process.readAll();
}

} // namespace Vitrine::Test

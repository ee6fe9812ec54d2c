#pragma once

#include <QColor>
#include <QProcess>
#include <QRect>

namespace Vitrine::Test {

/// Runs a program on the test's X server, which has no window manager, and watches the screen.
class Onlooker {
public:
    explicit Onlooker(const QString &program, const QStringList &arguments = {});
    ~Onlooker();
    Q_DISABLE_COPY_MOVE(Onlooker)

    /// Waits until a few hundred pixels have about that colour, in a part of the window that is given in fractions.
    /// If they never do, it logs what the program has printed.
    [[nodiscard]] bool sees(const QColor &color, const QRectF &part = {0, 0, 1, 1});
    /// In fractions of the window, which sees() must have found.
    void click(const QPointF &point) const;
    [[nodiscard]] QString output();

private:
    QProcess m_process;
    QRect m_window;
};

} // namespace Vitrine::Test

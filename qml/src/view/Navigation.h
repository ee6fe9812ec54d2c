#pragma once

#include <Vitrine/AssetView.h>

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace Vitrine {

/// Turns the mouse, touch pad and keys of a view into moves of its camera.
class Navigation : public QObject {
public:
    explicit Navigation(AssetView &view);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void drag(const QMouseEvent &event);
    void zoomAt(const QPointF &point, double factor);
    bool key(const QKeyEvent &event);
    void fly();

    AssetView &m_view;
    QPointF m_pressed;
    QPointF m_last;
    bool m_dragged = false;
    QSet<int> m_flightKeys;
    QTimer m_flight;
    QElapsedTimer m_sinceFlown;
};

} // namespace Vitrine

#pragma once

#include <Vitrine/TransformTracker.h>

namespace Vitrine::Kuesa {

/// Says which rectangle of the screen a file's placeholder covers when it faces the camera. With no `camera` and no
/// `view`, it takes the camera that the file names.
class VITRINE_API PlaceholderTracker : public Vitrine::TransformTracker {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject *target READ target WRITE setTarget NOTIFY targetChanged)
    Q_PROPERTY(int x READ x NOTIFY xChanged)
    Q_PROPERTY(int y READ y NOTIFY yChanged)
    Q_PROPERTY(int width READ width NOTIFY widthChanged)
    Q_PROPERTY(int height READ height NOTIFY heightChanged)

public:
    explicit PlaceholderTracker(Qt3DCore::QNode *parent = nullptr);
    ~PlaceholderTracker() override;

    /// An item, or any object, whose `x`, `y`, `width` and `height` are set.
    [[nodiscard]] QObject *target() const { return m_target; }
    void setTarget(QObject *value);
    /// In pixels.
    [[nodiscard]] int x() const { return m_area.x(); }
    /// In pixels.
    [[nodiscard]] int y() const { return m_area.y(); }
    /// In pixels.
    [[nodiscard]] int width() const { return m_area.width(); }
    /// In pixels.
    [[nodiscard]] int height() const { return m_area.height(); }

signals:
    void targetChanged();
    void xChanged();
    void yChanged();
    void widthChanged();
    void heightChanged();

private:
    void measure();

    QPointer<QObject> m_target;
    QRect m_area{0, 0, 0, 0};
};

} // namespace Vitrine::Kuesa

#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/SceneNode.h>

#include <QRectF>

namespace Vitrine {

/// A picture over a Scene, in the manager's pixels from the top left. `position` is the corner of its unrotated
/// rectangle. A sprite under a sprite is placed from that corner and turns with it, but is not scaled by it.
class VITRINE_API Sprite : public Vitrine::SceneNode {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PROPERTY(Vitrine::SceneTexture *texture READ texture CONSTANT)
    Q_PROPERTY(QSizeF size READ size WRITE setSize NOTIFY sizeChanged)
    Q_PROPERTY(QPointF pivot READ pivot WRITE setPivot NOTIFY pivotChanged)
    Q_PROPERTY(QRectF sourceRectangle READ sourceRectangle WRITE setSourceRectangle NOTIFY sourceRectangleChanged)
    Q_PROPERTY(float angleRotation READ angleRotation WRITE setAngleRotation NOTIFY angleRotationChanged)
    Q_PROPERTY(QColor tint READ tint WRITE setTint NOTIFY tintChanged)

public:
    explicit Sprite(QObject *parent = nullptr);

    [[nodiscard]] QUrl source() const { return m_texture->source(); }
    void setSource(const QUrl &url) { m_texture->setSource(url); }
    [[nodiscard]] SceneTexture *texture() const { return m_texture; }
    /// In pixels: the whole texture's size times the scale. Setting either changes the other.
    [[nodiscard]] QSizeF size() const;
    void setSize(const QSizeF &size);
    /// The centre of rotation, from 0 to 1 on each axis. Another value is refused with a warning.
    [[nodiscard]] QPointF pivot() const { return m_pivot; }
    void setPivot(const QPointF &pivot);
    /// The pixels that are stretched over size(), from the top left of the image. Empty is all.
    [[nodiscard]] QRectF sourceRectangle() const { return m_sourceRectangle; }
    void setSourceRectangle(const QRectF &sourceRectangle) {
        assignProperty(this, m_sourceRectangle, sourceRectangle, &Sprite::sourceRectangleChanged);
    }
    /// In degrees, clockwise.
    [[nodiscard]] float angleRotation() const { return m_angleRotation; }
    void setAngleRotation(float angleRotation) {
        assignProperty(this, m_angleRotation, angleRotation, &Sprite::angleRotationChanged);
    }
    /// Multiplies the colours; its alpha is ignored.
    [[nodiscard]] QColor tint() const { return m_tint; }
    void setTint(const QColor &tint) { assignProperty(this, m_tint, tint, &Sprite::tintChanged); }

signals:
    void sourceChanged();
    void sizeChanged();
    void pivotChanged();
    void sourceRectangleChanged();
    void angleRotationChanged();
    void tintChanged();

protected:
    [[nodiscard]] glm::mat4 updateMatrix() const override;
    void onDraw(DrawCall &call, Diagnostics &problems) override;

private:
    void scaleToSize();

    SceneTexture *m_texture = new SceneTexture(this);
    std::optional<QSizeF> m_givenSize; ///< Empty if the scale was set last.
    bool m_scaling = false;
    QPointF m_pivot{0.5, 0.5};
    QRectF m_sourceRectangle;
    float m_angleRotation = 0;
    QColor m_tint = Qt::white;
};

} // namespace Vitrine

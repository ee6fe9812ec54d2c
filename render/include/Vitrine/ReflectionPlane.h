#pragma once

#include <Vitrine/Api.h>

#include <QPointer>
#include <QVector4D>
#include <Qt3DRender/QLayer>

namespace Vitrine {

/// A mirror. A view that has it draws the scene as it is seen in the plane, and the PBR surfaces that lie in the plane
/// reflect that picture, as sharply as their roughness allows.
class VITRINE_API ReflectionPlane : public Qt3DCore::QNode {
    Q_OBJECT
    Q_PROPERTY(QVector4D equation READ equation WRITE setEquation NOTIFY equationChanged)

public:
    explicit ReflectionPlane(Qt3DCore::QNode *parent = nullptr);

    /// A, B, C and D of `Ax + By + Cz = D`, in scene units. It is seen from the side that (A, B, C) points to.
    [[nodiscard]] QVector4D equation() const { return m_equation; }
    void setEquation(const QVector4D &equation);

    /// Of what the view draws, only what is on one of them is reflected. Empty reflects all.
    [[nodiscard]] QList<Qt3DRender::QLayer *> layers() const;
    void setLayers(const QList<Qt3DRender::QLayer *> &layers);
    void addLayer(Qt3DRender::QLayer *layer) { setLayers(layers() << layer); }
    void removeLayer(Qt3DRender::QLayer *layer);

signals:
    void equationChanged();
    void layersChanged();

private:
    QVector4D m_equation{0, 1, 0, 0};
    QList<QPointer<Qt3DRender::QLayer>> m_layers;
};

} // namespace Vitrine

#pragma once

#include <Vitrine/Api.h>

#include <Qt3DCore/QComponent>

#include <QtQml/qqmlregistration.h>

namespace Vitrine {

/// The weights of a node's morph targets.
class VITRINE_API MorphController : public Qt3DCore::QComponent {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SceneEntity.morphController() gives the controller of a node.")
    Q_PROPERTY(int count READ count CONSTANT)
    Q_PROPERTY(QList<qreal> morphWeights READ morphWeights WRITE setMorphWeights NOTIFY morphWeightsChanged)

public:
    explicit MorphController(int count) : m_weights(count, 0) {}

    /// A count of the targets.
    [[nodiscard]] int count() const { return int(m_weights.size()); }
    /// A factor for each target.
    [[nodiscard]] QList<qreal> morphWeights() const { return m_weights; }
    /// Weights that are left out are 0.
    void setMorphWeights(QList<qreal> weights) {
        weights.resize(count());
        if (std::exchange(m_weights, weights) != weights)
            emit morphWeightsChanged();
    }

signals:
    void morphWeightsChanged();

private:
    QList<qreal> m_weights;
};

} // namespace Vitrine

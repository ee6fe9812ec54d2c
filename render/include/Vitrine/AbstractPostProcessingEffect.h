#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/MaterialDescription.h>

#include <QVariant>
#include <Qt3DCore/QNode>

#include <memory>

namespace Vitrine {

struct EffectStep;

/// One step that a view's picture goes through, in linear light, before it is tone-mapped. It may serve many views.
/// materialgen derives a class from each description of the kind `effect`.
class VITRINE_API AbstractPostProcessingEffect : public Qt3DCore::QNode {
    Q_OBJECT

public:
    /// The effect of a description that was read at run time.
    explicit AbstractPostProcessingEffect(const MaterialDescription &description, Qt3DCore::QNode *parent = nullptr);
    ~AbstractPostProcessingEffect() override;

    /// Invalid if the effect has no such property.
    Q_INVOKABLE QVariant propertyValue(const QString &name) const;
    /// Returns false if there is no such property, or the value does not convert to its type.
    Q_INVOKABLE bool setPropertyValue(const QString &name, const QVariant &value);

Q_SIGNALS:
    void anyPropertyChanged();

protected:
    /// For the effects that are built in.
    AbstractPostProcessingEffect(const EffectStep &step, Qt3DCore::QNode *parent);

private:
    friend struct EffectStep;

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine

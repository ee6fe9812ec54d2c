#include <Render/EffectStep.h>

#include "materials/custom/CustomValues.h"

#include <MaterialGen/Techniques.h>
#include <Render/NodeTree.h>

#include <QMetaProperty>
#include <Qt3DRender/QAbstractTexture>

namespace Vitrine {

using Qt3DRender::QAbstractTexture;

struct AbstractPostProcessingEffect::Private {
    EffectStep step;
    std::map<QString, std::unique_ptr<QObject>> textureConnections;
};

const EffectStep &EffectStep::of(const AbstractPostProcessingEffect &effect) {
    return effect.d->step;
}

EffectStep EffectStep::of(const MaterialDescription &description) {
    if (description.kind != MaterialDescription::Kind::Effect || assembleTechniques(description).empty()) {
        qWarning("Vitrine: \"%s\" does not describe an effect", qUtf8Printable(description.type));
        return EffectStep(Kind::Mask); // With no mask, it changes nothing.
    }
    EffectStep step(Kind::Custom);
    step.shape.description = std::make_shared<const MaterialDescription>(description);
    for (const MaterialProperty &property : description.properties)
        step.values[property.name] = toPropertyValue(property);
    return step;
}

AbstractPostProcessingEffect::AbstractPostProcessingEffect(const MaterialDescription &description, QNode *parent)
    : AbstractPostProcessingEffect(EffectStep::of(description), parent) {}

AbstractPostProcessingEffect::AbstractPostProcessingEffect(const EffectStep &step, QNode *parent)
    : QNode(parent), d(new Private{step}) {
    connect(this, &QNode::enabledChanged, this, &AbstractPostProcessingEffect::anyPropertyChanged);
}

AbstractPostProcessingEffect::~AbstractPostProcessingEffect() = default;

QVariant AbstractPostProcessingEffect::propertyValue(const QString &name) const {
    return d->step.values.value(name);
}

bool AbstractPostProcessingEffect::setPropertyValue(const QString &name, const QVariant &value) {
    const QVariant old = propertyValue(name);
    const QVariant next = old.isValid() ? convertedValue(value, old.metaType()) : QVariant();
    if (!next.isValid() || next == old)
        return next.isValid();
    d->step.values[name] = next;
    d->textureConnections.erase(name);
    if (auto *texture = next.value<QAbstractTexture *>()) {
        const QObject *context = (d->textureConnections[name] = std::make_unique<QObject>()).get();
        adoptStray(texture, this);
        connect(texture, &QNode::nodeDestroyed, context, [this, name] { setPropertyValue(QString(name), {}); });
        connect(texture, &QAbstractTexture::statusChanged, context, [this] { emit anyPropertyChanged(); });
    }
    const QMetaProperty declared = metaObject()->property(metaObject()->indexOfProperty(name.toUtf8()));
    if (declared.hasNotifySignal())
        declared.notifySignal().invoke(this, Qt::DirectConnection);
    emit anyPropertyChanged();
    return true;
}

} // namespace Vitrine

#include <Vitrine/GLTF2MaterialProperties.h>

#include "CustomValues.h"
#include "resources/Textures.h"

#include <Qt3DRender/QParameter>
#include <Qt3DRender/QShaderData>

#include <QDynamicPropertyChangeEvent>
#include <QGenericMatrix>
#include <QMetaProperty>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

bool isTexture(const QVariant &value) {
    return value.metaType() == QMetaType::fromType<QAbstractTexture *>();
}

} // namespace

// Each value is a parameter of its own. The QShaderData as one parameter would leave a null texture's sampler unset,
// and Qt3D then draws nothing.
struct GLTF2MaterialProperties::Private {
    GLTF2MaterialProperties &q;
    QShaderData *data;
    QByteArrayList names;
    QByteArrayList srgbColors;
    QHash<int, QByteArray> namesBySignal;
    QMap<QString, QParameter *> uniforms;
    QHash<QByteArray, QMetaObject::Connection> textureLifetimes;
    QAbstractTexture *white = nullptr;
    float alphaCutoff = 0;

    void upload(const QByteArray &name) {
        QVariant value = data->property(name);
        if (isTexture(value)) {
            auto *texture = value.value<QAbstractTexture *>();
            value = QVariant::fromValue(texture ? texture : white);
            q.setUniform(name, value);
        }
        q.setUniform("properties." + name, uniformOfProperty(value, srgbColors.contains(name)));
    }

    /// What the setter of a generated class does for its textures.
    void adoptDynamicTexture(const QByteArray &name) {
        disconnect(textureLifetimes.take(name));
        auto *texture = data->property(name).value<QAbstractTexture *>();
        if (!texture)
            return;
        if (!texture->parent())
            texture->setParent(data);
        textureLifetimes[name] = connect(texture, &QNode::nodeDestroyed, &q, [this, name] {
            data->setProperty(name, QVariant::fromValue<QAbstractTexture *>(nullptr));
        });
    }
};

GLTF2MaterialProperties::GLTF2MaterialProperties(QShaderData *shaderData, QNode *parent)
    : GLTF2MaterialProperties(shaderData, {}, parent) {}

GLTF2MaterialProperties::GLTF2MaterialProperties(QShaderData *shaderData, const QByteArrayList &srgbColors,
                                                 QNode *parent)
    : QNode(parent), d(new Private{*this, shaderData, shaderData->dynamicPropertyNames(), srgbColors}) {
    shaderData->setParent(this);
    shaderData->installEventFilter(this);
    const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("takeSignalledValue()"));
    const QMetaObject &type = *shaderData->metaObject();
    for (int index = QShaderData::staticMetaObject.propertyCount(); index < type.propertyCount(); ++index) {
        const QMetaProperty property = type.property(index);
        d->names << property.name();
        d->namesBySignal[property.notifySignalIndex()] = property.name();
        connect(shaderData, property.notifySignal(), this, slot);
    }

    setUniform("alphaCutoff", d->alphaCutoff);
    for (const QByteArray &name : std::as_const(d->names)) {
        if (isTexture(shaderData->property(name))) {
            if (!d->white) {
                d->white = makeSolidTexture(Qt::white);
                d->white->setParent(this);
            }
            if (const QByteArray transform = name + "Transform"; !d->names.contains(transform))
                setUniform(transform, QVariant::fromValue(QMatrix3x3()));
        }
        d->upload(name);
    }
}

GLTF2MaterialProperties::~GLTF2MaterialProperties() = default;

QShaderData *GLTF2MaterialProperties::shaderData() const {
    return d->data;
}

float GLTF2MaterialProperties::alphaCutoff() const {
    return d->alphaCutoff;
}

void GLTF2MaterialProperties::setAlphaCutoff(float cutoff) {
    if (std::exchange(d->alphaCutoff, cutoff) == cutoff)
        return;
    setUniform("alphaCutoff", cutoff);
    emit alphaCutoffChanged(cutoff);
    emit anyPropertyChanged();
}

QVariant GLTF2MaterialProperties::propertyValue(const QString &name) const {
    return d->names.contains(name.toUtf8()) ? d->data->property(name.toUtf8()) : QVariant();
}

bool GLTF2MaterialProperties::setPropertyValue(const QString &name, const QVariant &value) {
    const QVariant old = propertyValue(name);
    const QVariant next = old.isValid() ? convertedValue(value, old.metaType()) : QVariant();
    if (next.isValid() && next != old)
        d->data->setProperty(name.toUtf8(), next);
    return next.isValid();
}

bool GLTF2MaterialProperties::eventFilter(QObject *watched, QEvent *event) {
    if (event->type() == QEvent::DynamicPropertyChange && watched == d->data) {
        const QByteArray name = static_cast<QDynamicPropertyChangeEvent *>(event)->propertyName();
        if (d->names.contains(name)) {
            d->adoptDynamicTexture(name);
            d->upload(name);
            emit anyPropertyChanged();
        }
    }
    return QNode::eventFilter(watched, event);
}

void GLTF2MaterialProperties::takeSignalledValue() {
    d->upload(d->namesBySignal.value(senderSignalIndex()));
    emit anyPropertyChanged();
}

QList<QParameter *> GLTF2MaterialProperties::uniforms() const {
    return d->uniforms.values();
}

void GLTF2MaterialProperties::setUniform(const QString &name, const QVariant &value) {
    if (QParameter *&parameter = d->uniforms[name])
        parameter->setValue(value);
    else
        parameter = new QParameter(name, value, this);
}

} // namespace Vitrine

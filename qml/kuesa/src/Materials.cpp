#include <Vitrine/Kuesa/Materials.h>

#include <Render/LooseMaterial.h>
#include <Render/NodeTree.h>

namespace Vitrine::Kuesa {

struct PbrMaterial::Private {
    explicit Private(QMaterial &material) : drawn(material) {}

    LooseMaterial drawn;
    QPointer<MaterialProperties> properties;
    QPointer<PbrEffect> states;
    QPointer<MorphController> morphController;
};

PbrMaterial::PbrMaterial(MaterialProperties *properties, QNode *parent)
    : QMaterial(parent), d(std::make_unique<Private>(*this)) {
    connect(this, &QMaterial::effectChanged, this, [this](Qt3DRender::QEffect *effect) {
        if (auto *states = qobject_cast<PbrEffect *>(effect))
            setStates(states);
    });
    bindProperties(properties);
}

PbrMaterial::~PbrMaterial() {
    disconnect(this, nullptr, this, nullptr);
    if (d->properties)
        d->properties->disconnect(this);
}

void PbrMaterial::show() {
    Material material = d->properties ? d->properties->material() : Material();
    if (!std::holds_alternative<PbrShading>(material.shading))
        material.shading = PbrShading();
    if (const PbrEffect *states = d->states) {
        material.doubleSided = states->doubleSided();
        material.alphaMode =
            states->alphaCutoffEnabled() ? AlphaMode::Mask : (states->opaque() ? AlphaMode::Opaque : AlphaMode::Blend);
    }
    d->drawn.show(std::move(material), [this](const QString &name) { return d->properties->texture(name); });
}

MaterialProperties *PbrMaterial::boundProperties() const {
    return d->properties;
}

void PbrMaterial::bindProperties(MaterialProperties *properties) {
    if (d->properties == properties)
        return;
    if (d->properties)
        d->properties->disconnect(this);
    d->properties = properties;
    if (properties) {
        adoptStray(properties, this);
        connect(properties, &MaterialProperties::anyPropertyChanged, this, &PbrMaterial::show);
        connect(properties, &QNode::nodeDestroyed, this, [this] { bindProperties(nullptr); });
    }
    show();
    emit materialPropertiesChanged();
}

PbrEffect *PbrMaterial::states() const {
    return d->states;
}

void PbrMaterial::setStates(PbrEffect *effect) {
    if (const PbrEffect *last = std::exchange(d->states, effect); last != effect) {
        adoptStray(effect, this);
        for (const auto changed :
             {&PbrEffect::doubleSidedChanged, &PbrEffect::opaqueChanged, &PbrEffect::alphaCutoffEnabledChanged}) {
            if (last)
                disconnect(last, changed, this, &PbrMaterial::show);
            if (effect)
                connect(effect, changed, this, &PbrMaterial::show);
        }
        emit statesChanged();
    }
    show();
}

MorphController *PbrMaterial::morphController() const {
    return d->morphController;
}

void PbrMaterial::setMorphController(MorphController *controller) {
    assignProperty(this, d->morphController, controller, &PbrMaterial::morphControllerChanged);
}

} // namespace Vitrine::Kuesa

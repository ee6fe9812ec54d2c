#include <Render/LooseMaterial.h>

#include "materials/pbr/PbrBinding.h"

#include <Render/NodeTree.h>

namespace Vitrine {

using namespace Qt3DRender;

struct LooseMaterial::Private {
    QMaterial &front;
    Asset nothing;
    std::unique_ptr<Qt3DCore::QNode> owner = std::make_unique<Qt3DCore::QNode>();
    RenderContext context{nothing, owner.get()};
    std::unique_ptr<Qt3DCore::QNode> parameters;
    std::unique_ptr<MaterialBinding> binding;
    std::optional<DrawOptions> options; ///< Empty until a view has asked.
    QEffect *effect = nullptr;

    void useBinding() {
        if (!binding || !options)
            return;
        const std::unique_ptr<QMaterial> made(binding->createMaterial(
            {.defines = {"HAS_NORMAL", "HAS_TEXCOORD0", "HAS_TEXCOORD1"}, .options = *options}));
        for (QParameter *parameter : made->parameters())
            front.addParameter(parameter);
        front.setEffect(effect = made->effect());
    }
};

LooseMaterial::LooseMaterial(QMaterial &front) : SceneGuest(&front), d(new Private{front}) {
    d->context.texCoordSets = {0, 1};
    markInternal(d->owner.get());
    d->owner->setParent(&front);
}

LooseMaterial::~LooseMaterial() = default;

void LooseMaterial::show(Material material, const std::function<QAbstractTexture *(const QString &)> &textures) {
    for (auto &[name, reference] : material.properties.textures) {
        QAbstractTexture *texture = textures(name);
        reference.texture = texture ? d->context.addTexture(texture) : -1;
    }
    if (!d->binding || !d->binding->update(material)) {
        d->binding.reset();
        d->parameters = std::make_unique<Qt3DCore::QNode>();
        d->binding = bindPbr({d->context, material, -1, d->parameters.get()});
        d->parameters->setParent(d->owner.get());
        d->useBinding();
        scene().refreshLater();
    } else if (d->effect) {
        d->front.setEffect(d->effect);
    }
    scene().announceChange();
}

SceneNeeds LooseMaterial::needs() const {
    SceneNeeds all = d->context.needs;
    all.looseMaterials = all.sorting = true;
    return all;
}

void LooseMaterial::drawWith(const DrawOptions &options) {
    if (std::exchange(d->options, options) != options)
        d->useBinding();
}

} // namespace Vitrine

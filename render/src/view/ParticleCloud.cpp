#include <Render/ParticleCloud.h>

#include "resources/Effects.h"
#include "resources/GeometryUpload.h"
#include "resources/Shaders.h"
#include "resources/Textures.h"

#include <Render/NodeTree.h>
#include <Render/RenderView.h>

#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>

namespace Vitrine {

using namespace Qt3DRender;

struct ParticleCloud::Private {
    std::unique_ptr<Qt3DCore::QEntity> entity = std::make_unique<Qt3DCore::QEntity>();
    Qt3DCore::QBuffer *buffer = new Qt3DCore::QBuffer(entity.get());
    QAbstractTexture *white = makeSolidTexture(Qt::white);
    QParameter *texture = new QParameter("particleSprite", white);
    QGeometryRenderer *renderer = nullptr;
};

ParticleCloud::ParticleCloud(Qt3DCore::QEntity &entity) : SceneGuest(&entity), d(std::make_unique<Private>()) {
    Geometry quad{Topology::TriangleStrip};
    quad.setAttribute(Semantic::Position, 0,
                      DataView::fromFloats(std::vector<glm::vec2>{{-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}}));
    BufferCache buffers(d->entity.get());
    d->renderer = makeGeometryRenderer(quad, {{"corner", Semantic::Position}}, buffers);
    uint offset = 0;
    for (const char *name : {"particlePlace", "particleVelocity", "particleColor", "particleSize"}) {
        auto *attribute =
            new Qt3DCore::QAttribute(d->buffer, name, Qt3DCore::QAttribute::Float, 4, 1, offset, sizeof(Sprite));
        attribute->setDivisor(1);
        d->renderer->view()->geometry()->addAttribute(attribute);
        offset += sizeof(glm::vec4);
    }

    auto *material = new QMaterial;
    QShaderProgram *program =
        makeProgram(builtInShader("particles/particle.vert"), builtInShader("particles/particle.frag"));
    material->setEffect(makeEffect(
        {makePass(Stage::particles, program, {.doubleSided = true, .blended = true, .writesDepth = false})}));
    material->addParameter(d->texture);
    d->entity->addComponent(d->renderer);
    d->entity->addComponent(material);
    d->entity->setEnabled(false);
    markInternal(d->entity.get());
    d->entity->setParent(&entity);
}

ParticleCloud::~ParticleCloud() = default;

void ParticleCloud::setTexture(QAbstractTexture *texture) {
    d->texture->setValue(QVariant::fromValue(texture ? texture : d->white));
}

void ParticleCloud::show(std::vector<Sprite> sprites) {
    const auto view =
        std::ranges::find_if(scene().views(), [](const RenderView *one) { return one->settings.particles; });
    if (view == scene().views().end() || (sprites.empty() && !d->entity->isEnabled()))
        return;
    const glm::dmat4 toEye =
        viewpointOf((*view)->camera()).value_or(Viewpoint()).viewMatrix() * worldMatrixOf(d->entity.get());
    const glm::vec3 backward(glm::transpose(toEye)[2]);
    std::ranges::stable_sort(sprites, {}, [&](const Sprite &sprite) { return glm::dot(backward, sprite.position); });

    Bounds bounds;
    for (const Sprite &sprite : sprites)
        bounds.add(glm::dvec3(sprite.position));
    setBounds(d->renderer, bounds);
    d->buffer->setData({reinterpret_cast<const char *>(sprites.data()), qsizetype(sprites.size() * sizeof(Sprite))});
    d->renderer->view()->setInstanceCount(int(sprites.size()));
    d->entity->setEnabled(!sprites.empty());
    scene().announceChange();
}

} // namespace Vitrine

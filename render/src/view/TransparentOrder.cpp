#include "TransparentOrder.h"

#include "resources/Effects.h"

#include <Render/NodeTree.h>

#include <QSet>
#include <Qt3DRender/QAbstractLight>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QMaterial>

namespace Vitrine {

using Qt3DCore::QEntity;
using namespace Qt3DRender;

namespace {

enum class Blending { None, Display, Linear, Glass };

Blending blendingOf(const QRenderPass &pass) {
    if (const QString stage = stageOf(pass); !stage.isEmpty())
        return stage == Stage::transmissive ? Blending::Glass
                                            : (stage == Stage::transparent ? Blending::Linear : Blending::None);
    const bool blends = std::ranges::any_of(pass.renderStates(), [](const QRenderState *state) {
        return state->isEnabled() && qobject_cast<const QBlendEquationArguments *>(state);
    });
    return blends ? Blending::Display : Blending::None;
}

Blending blendingOf(const QEntity *entity) {
    const auto *material = componentOf<QMaterial>(entity);
    Blending found = Blending::None;
    if (!material || !material->effect() || !isEnabledInTree(entity))
        return found;
    for (const QTechnique *technique : material->effect()->techniques()) {
        for (const QRenderPass *pass : technique->renderPasses())
            found = std::max(found, blendingOf(*pass));
    }
    return found;
}

/// An entity's bounding sphere, as the camera sees it.
struct Seen {
    QEntity *entity;
    Blending blending;
    glm::dvec3 center;
    double radius; ///< Infinite if it is not known.
};

Seen seenOf(QEntity *entity, Blending blending, const glm::dmat4 &toEye) {
    const glm::dmat4 matrix = toEye * worldMatrixOf(entity);
    const Bounds box = meshBoundsOf(entity).transformed(matrix);
    if (box.empty())
        return {entity, blending, matrix[3], std::numeric_limits<double>::infinity()};
    return {entity, blending, box.center(), box.radius()};
}

bool overlap(const Seen &a, const Seen &b, bool orthographic) {
    if (orthographic)
        return glm::distance(glm::dvec2(a.center), glm::dvec2(b.center)) <= a.radius + b.radius;
    const double toA = glm::length(a.center);
    const double toB = glm::length(b.center);
    if (toA <= a.radius || toB <= b.radius)
        return true;
    const double apart = std::acos(std::clamp(glm::dot(a.center, b.center) / (toA * toB), -1.0, 1.0));
    return apart <= std::asin(a.radius / toA) + std::asin(b.radius / toB);
}

void setMembers(QLayer *layer, const QSet<QEntity *> &members) {
    for (QEntity *entity : layer->entities()) {
        if (!members.contains(entity))
            entity->removeComponent(layer);
    }
    for (QEntity *entity : members)
        entity->addComponent(layer);
}

} // namespace

TransparentOrder::TransparentOrder(Qt3DCore::QNode *owner) : m_layers{{}, new QLayer(owner)} {
    m_layers.assets->setRecursive(true);
    for (int run = 0; run <= maxFrontRuns; ++run)
        m_layers.runs.push_back(new QLayer(owner));
}

bool TransparentOrder::isNeededFor(const std::vector<QEntity *> &entities) {
    return std::ranges::any_of(entities, [](const QEntity *entity) { return blendingOf(entity) == Blending::Display; });
}

void TransparentOrder::sort(const std::vector<QEntity *> &entities, const QList<QEntity *> &assets,
                            const Viewpoint &view) {
    std::array<QSet<QEntity *>, maxFrontRuns + 1> runs;
    std::vector<Seen> things;
    for (QEntity *entity : entities) {
        if (const Blending blending = blendingOf(entity); blending != Blending::None)
            things.push_back(seenOf(entity, blending, view.viewMatrix()));
        else if (componentOf<QMaterial>(entity) && !componentOf<QAbstractLight>(entity))
            runs[0] << entity; // One with a light is left in every run, so that it shines on them all.
    }
    std::ranges::stable_sort(things, {}, [](const Seen &thing) { return thing.center.z; });

    // In a run, the display materials come first. So one that covers a linear one of its run starts the next.
    std::vector<const Seen *> linear;
    int run = 0;
    for (auto thing = things.begin(); thing != things.end(); ++thing) {
        const auto covers = [&](const Seen *other) { return overlap(*thing, *other, view.lens.orthographic); };
        if (thing->blending == Blending::Display) {
            // Glass shows only what is drawn before it, which is the first run.
            if (std::any_of(thing, things.end(), [&](const Seen &nearer) {
                    return nearer.blending == Blending::Glass && covers(&nearer);
                })) {
                runs[0] << thing->entity;
                continue;
            }
            if (run < maxFrontRuns && std::ranges::any_of(linear, covers)) {
                ++run;
                linear.clear();
            }
        } else if (thing->blending == Blending::Linear || run == 0) {
            linear.push_back(&*thing);
        }
        if (thing->blending == Blending::Display || (run > 0 && thing->blending == Blending::Linear))
            runs[run] << thing->entity;
    }

    m_frontRuns = entities.empty() ? 0 : std::max(m_frontRuns, run);
    for (size_t each = 0; each < runs.size(); ++each)
        setMembers(m_layers.runs[each], m_frontRuns > 0 ? runs[each] : QSet<QEntity *>());
    setMembers(m_layers.assets, m_frontRuns > 0 ? QSet<QEntity *>(assets.begin(), assets.end()) : QSet<QEntity *>());
}

} // namespace Vitrine

#include "AssetContent.h"

#include <Render/NodeTree.h>
#include <Render/SceneHost.h>
#include <Vitrine/QtMath.h>

#include <glm/gtc/matrix_transform.hpp>

namespace Vitrine {
namespace {

bool anyLightCasts(const Pose &pose) {
    return std::ranges::any_of(pose.lights, [](const Light &light) { return light.shadow && light.shadow->casts; });
}

} // namespace

ShownAsset::Content::Calls::Calls(Content &content, const DrawOptions &options) {
    using enum DrawOptions::Drawn;
    for (const auto &[drawn, isWanted] :
         {std::pair(Surfaces, true), {Edges, options.edges}, {NormalLines, options.normalLines}}) {
        DrawOptions own = options;
        own.drawn = drawn;
        if (isWanted)
            meshes.emplace_back(content.model, content.bounds, content.materials, content.context, own, root.get());
    }
    layer->setRecursive(true);
    root->addComponent(layer);
    // The other views draw the meshes that stand for the shapes.
    const Asset &asset = content.model.asset();
    if (options.view == Look::Shaded && (!asset.shapes.empty() || asset.sky))
        shapes.emplace(content.context, options.section, root.get());
}

void ShownAsset::Content::Calls::update(const Model &model, const glm::dmat4 &toEntity) {
    for (MeshDrawer &drawer : meshes)
        drawer.update(toEntity);
    if (shapes)
        shapes->update(model, toEntity);
}

ShownAsset::ShownAsset(AssetEntity &entity)
    : m_entity(entity), m_content(std::make_unique<Content>(std::make_shared<Asset>(), std::nullopt)),
      m_link(&entity, [this](RenderScene *last) {
          if (last)
              last->remove(this);
          scene().add(this);
          secureBuffers();
      }) {
    m_link.resolve();
}

ShownAsset::~ShownAsset() {
    scene().remove(this);
}

void ShownAsset::show(std::shared_ptr<const Asset> asset, std::optional<Pose> pose) {
    m_content.reset();
    m_content = std::make_unique<Content>(std::move(asset), std::move(pose));
    markInternal(m_content->root.get());
    m_content->context.shaderTime = m_shaderTime;
    m_content->context.needs.lampShadows = anyLightCasts(model().pose());
    for (int node = 0; node < std::ssize(model().asset().nodes); ++node) {
        if (model().asset().nodes[node].reflectionPlane)
            m_content->mirrorNodes.push_back(node);
    }
    m_content->context.origin.setValue(toQt(m_origin));
    m_link.resolve();
    secureBuffers();
    scene().refresh();
    // With no view yet, the materials are still bound, so that their problems are known.
    if (m_content->calls.empty())
        drawWith({{.lamps = !model().asset().lights.empty()}});
    m_content->root->setParent(&m_entity);
    scene().refreshLater();
    scene().announceChange();
}

void ShownAsset::secureBuffers() {
    bool &lends = m_content->context.buffers().lends;
    if (lends && m_entity.parentNode() && !SceneHost::above(&m_entity)) {
        lends = false;
        stopLending(*m_content->root);
    }
}

Model &ShownAsset::model() const {
    return m_content->model;
}

ModelBounds &ShownAsset::bounds() const {
    return m_content->bounds;
}

void ShownAsset::drawWith(const std::set<DrawOptions> &wanted) {
    // The new ones come first, so that they can take over what the old ones have merged.
    for (const DrawOptions &options : wanted) {
        if (const auto [entry, isNew] = m_content->calls.try_emplace(options, *m_content, options); isNew) {
            entry->second.update(model(), toEntity());
            entry->second.root->setParent(m_content->root.get());
        }
    }
    std::erase_if(m_content->calls, [&](const auto &entry) { return !wanted.contains(entry.first); });
}

void ShownAsset::commit() {
    model().commit();
    draw();
}

void ShownAsset::draw() {
    const SceneNeeds before = needs();
    m_content->context.needs.lampShadows = anyLightCasts(model().pose());
    const Changes changes = model().changesSince(std::exchange(m_content->drawnRevision, model().revision()));
    const auto replaced = m_content->materials.update(changes.materials);
    m_content->context.origin.setValue(toQt(m_origin));
    for (auto &[options, calls] : m_content->calls) {
        for (const auto &[material, binding] : replaced) {
            for (MeshDrawer &drawer : calls.meshes)
                drawer.rebind(material);
        }
        calls.update(model(), toEntity());
    }
    if (needs() != before) {
        scene().refresh();
        scene().refreshLater();
    }
    scene().announceChange();
    emit m_entity.poseChanged();
}

glm::dmat4 ShownAsset::toEntity() const {
    return glm::translate(glm::dmat4(1), -m_origin);
}

glm::dmat4 ShownAsset::toScene() const {
    return worldMatrixOf(&m_entity) * toEntity();
}

Qt3DRender::QLayer *ShownAsset::layer(int index) const {
    return m_content->context.layer(index);
}

Qt3DRender::QGeometryRenderer *ShownAsset::makePickShape(const Geometry &geometry, bool isOwn) const {
    if (isOwn)
        return Vitrine::makePickShape(geometry, m_content->context.buffers());
    auto *owner = new Qt3DCore::QNode;
    BufferCache buffers(owner);
    Qt3DRender::QGeometryRenderer *shape = Vitrine::makePickShape(geometry, buffers);
    owner->setParent(shape);
    return shape;
}

int ShownAsset::addMaterial(Qt3DRender::QMaterial *material) {
    return m_content->context.addMaterial(material);
}

Qt3DRender::QMaterial *ShownAsset::makeStandIn(int material) const {
    return m_content->materials.binding(material).createStandIn();
}

const std::vector<int> &ShownAsset::mirrorNodes() const {
    return m_content->mirrorNodes;
}

glm::dvec4 ShownAsset::reflectionPlane(int node) const {
    const glm::dvec4 plane = model().asset().nodes[node].reflectionPlane.value_or(glm::vec4(0));
    return plane * glm::inverse(toScene() * model().pose().root);
}

SceneNeeds ShownAsset::needs() const {
    SceneNeeds result = m_content->context.needs;
    if (!model().asset().nodes.empty())
        result.toneMapping = model().asset().toneMapping;
    return result;
}

std::map<DrawOptions, Qt3DRender::QLayer *> ShownAsset::callLayers() const {
    std::map<DrawOptions, Qt3DRender::QLayer *> layers;
    for (const auto &[options, calls] : m_content->calls)
        layers[options] = calls.layer;
    return layers;
}

void ShownAsset::listSortedCalls(const DrawOptions &options, std::vector<Qt3DCore::QEntity *> &calls) const {
    if (const auto found = m_content->calls.find(options); found != m_content->calls.end())
        found->second.meshes.front().listSortedBatches(calls);
}

} // namespace Vitrine

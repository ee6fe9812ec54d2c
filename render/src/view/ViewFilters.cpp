#include "ViewFilters.h"

#include <Render/NodeTree.h>
#include <Render/RenderView.h>
#include <Render/ShownAsset.h>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

QLayerFilter *makeFilter(Branch::Node *parent, QLayerFilter::FilterMode mode) {
    auto *filter = new QLayerFilter(parent);
    filter->setFilterMode(mode);
    filter->setEnabled(false);
    return filter;
}

} // namespace

ViewFilters::ViewFilters(Branch::Node *drawing, Branch::Node *picking)
    : m_otherViews(makeFilter(drawing, QLayerFilter::DiscardAnyMatchingLayers)),
      m_drawnLayers(makeFilter(m_otherViews, QLayerFilter::AcceptAnyMatchingLayers)),
      m_unpickable(makeFilter(picking, QLayerFilter::DiscardAnyMatchingLayers)),
      m_pickedLayers(makeFilter(m_unpickable, QLayerFilter::AcceptAnyMatchingLayers)),
      m_passLayer(new QLayer(drawing)) {}

bool ViewFilters::update(const RenderScene &scene, const DrawOptions &options, const QVariantList &layers) {
    // A draw call holds many parts, so Qt3D must pick the parts' own entities in its place.
    QList<QLayer *> unpickable;
    QList<QLayer *> ofOtherViews;
    for (const ShownAsset *asset : scene.assets()) {
        for (const auto &[drawnWith, layer] : asset->callLayers()) {
            unpickable << layer;
            if (drawnWith != options)
                ofOtherViews << layer;
        }
    }
    for (const RenderView *view : scene.views())
        unpickable << view->passLayer();

    const QList<QLayer *> chosen = resolve(scene, layers);
    Branch::setLayers(m_unpickable, true, unpickable);
    Branch::setLayers(m_pickedLayers, !layers.isEmpty(), chosen);
    Branch::setLayers(m_otherViews, !ofOtherViews.isEmpty(), ofOtherViews);
    return Branch::setLayers(m_drawnLayers, !layers.isEmpty(), chosen + QList{m_passLayer});
}

QList<QLayer *> ViewFilters::resolve(const RenderScene &scene, const QVariantList &layers) {
    m_diagnostics.clear();
    QList<QLayer *> found;
    const auto add = [&](QLayer *layer) {
        if (layer && !found.contains(layer))
            found << layer;
    };
    for (const QVariant &entry : layers) {
        if (entry.typeId() != QMetaType::QString) {
            add(qobject_cast<QLayer *>(entry.value<QObject *>()));
            continue;
        }
        QStringList known;
        QString file;
        for (const ShownAsset *shown : scene.assets()) {
            const Asset &asset = shown->model().asset();
            known += asset.layers;
            file = file.isEmpty() ? asset.path : file;
            if (const qsizetype index = asset.layers.indexOf(entry.toString()); index >= 0)
                add(shown->layer(int(index)));
        }
        if (const QString name = entry.toString(); !file.isEmpty() && !known.contains(name))
            m_diagnostics.push_back(
                {Severity::Warning, {file}, QString("there is no layer \"%1\"%2").arg(name, didYouMean(name, known))});
    }
    return found;
}

void ViewFilters::admitPasses() {
    QList<QLayer *> layers{m_passLayer};
    for (const Branch::Node *above = m_otherViews; above; above = above->parentFrameGraphNode()) {
        const auto *filter = qobject_cast<const QLayerFilter *>(above);
        if (filter && (filter->filterMode() == QLayerFilter::AcceptAnyMatchingLayers ||
                       filter->filterMode() == QLayerFilter::AcceptAllMatchingLayers))
            layers += filter->layers();
    }
    for (Qt3DCore::QEntity *entity : m_drawnLayers->findChildren<Qt3DCore::QEntity *>()) {
        if (!isInternal(entity))
            continue;
        for (QLayer *layer : std::as_const(layers))
            entity->addComponent(layer);
    }
}

bool ViewFilters::accepts(const QList<QLayer *> &layers) const {
    return !m_drawnLayers->isEnabled() ||
           std::ranges::any_of(layers, [this](QLayer *layer) { return m_drawnLayers->layers().contains(layer); });
}

} // namespace Vitrine

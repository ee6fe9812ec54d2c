#include "MeshDrawer.h"

#include "materials/debug/Section.h"

#include <Qt3DRender/QLayer>

namespace Vitrine {

MeshDrawer::MeshDrawer(const Model &model, ModelBounds &bounds, MaterialBindings &materials, RenderContext &context,
                       const DrawOptions &options, Qt3DCore::QEntity *parent)
    : m_materials(materials), m_context(context), m_options(options), m_parent(parent),
      m_groups(model, bounds,
               {[this](int material) {
                    const MaterialBinding &binding = m_materials.binding(material, m_options);
                    return DrawGroups::Needs{binding.needsOwnEntity(),
                                             m_options.view == Look::Shaded && binding.isSorted(), binding.unwelds()};
                },
                deformsOnDevice, options.view == Look::Shaded,
                // Lines may have more vertices than a merged group has room for.
                options.drawn != DrawOptions::Drawn::NormalLines}) {}

MeshDrawer::~MeshDrawer() {
    // A parent finds its child in a list, so the oldest goes first.
    for (QObject *child : QObjectList(m_parent->children()))
        delete dynamic_cast<Batch *>(child);
}

Batch *MeshDrawer::makeBatch(const DrawGroup &group, DrawGroup::Side side) {
    constexpr std::array makers{makeInstancedBatch, makeMergedBatch, makeBakedBatch};
    Batch *batch = makers[size_t(group.kind)]({group, side, m_options, m_materials, m_context});
    if (m_options.section)
        prepareForSection(*batch);
    for (const int layer : group.layers)
        batch->addComponent(m_context.layer(layer));
    m_context.needs.sorting |= batch->isSorted();
    return batch;
}

void MeshDrawer::update(const glm::dmat4 &toEntity) {
    const DrawGroups::Update update = m_groups.update(toEntity);
    if (m_groups.hasLeftUnsorted())
        m_context.report({Severity::Warning,
                          {m_context.asset().path},
                          QString("only %1 transparent parts are sorted, so the others may blend in the wrong order")
                              .arg(DrawGroups::maxSorted)});
    for (const DrawGroup *group : update.touched) {
        for (const DrawGroup::Side side : {DrawGroup::Side::Plain, DrawGroup::Side::Mirrored}) {
            Batch *&batch = m_batches[group][size_t(side)];
            if (group->shows(side)) {
                batch = batch ? batch : makeBatch(*group, side);
                batch->upload();
                batch->setParent(m_parent);
            }
            if (batch)
                batch->setEnabled(group->shows(side));
        }
    }
    // Last, so that their successors could take over their merged vertices.
    for (const DrawGroup &group : update.dropped) {
        if (auto dropped = m_batches.extract(&group))
            qDeleteAll(dropped.mapped());
    }
}

void MeshDrawer::listSortedBatches(std::vector<Qt3DCore::QEntity *> &batches) const {
    for (const auto &[group, sides] : m_batches)
        std::ranges::copy_if(sides, std::back_inserter(batches),
                             [](const Batch *batch) { return batch && batch->isSorted(); });
}

} // namespace Vitrine

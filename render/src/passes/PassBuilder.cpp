#include "PassBuilder.h"

#include "PassGraph.h"
#include "device/Device.h"
#include "effects/EffectChain.h"

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QFrustumCulling>
#include <Qt3DRender/QLayerFilter>

namespace Vitrine {

using namespace Qt3DRender;

const PassLayout &PassBuilder::layout() const {
    return m_graph.layout();
}

QByteArrayList PassBuilder::defines() const {
    QByteArrayList defines{"SAMPLES " + QByteArray::number(layout().samples),
                           "TONE_MAPPING " + QByteArray::number(int(layout().toneMapping))};
    if (layout().supersampled)
        defines << "SUPERSAMPLED";
    if (!Device::get().floatTargets)
        defines << "LOW_RANGE";
    if (layout().seeThrough)
        defines << "SEE_THROUGH";
    if (layout().shadows)
        defines << "SHADOWS";
    if (layout().backdrop)
        defines << "BACKDROP";
    return defines;
}

Branch::Node *PassBuilder::into(Picture picture) {
    if (!m_pass.writes.testFlag(picture))
        qFatal("Vitrine: a pass draws into a picture that it does not declare");
    return m_branches.emplace_back(m_graph.branchInto(picture));
}

Branch::Node *PassBuilder::output() {
    if (!layout().overOthers)
        return into(Picture::Output);
    auto *premultiplied = new QBlendEquationArguments;
    premultiplied->setSourceRgba(QBlendEquationArguments::One);
    premultiplied->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
    return Branch::withStates(into(Picture::Output), {premultiplied, new QBlendEquation});
}

Branch::Node *PassBuilder::meshes(Branch::Node *parent) const {
    // A cut shows the inside of a solid.
    if (layout().section)
        parent = Branch::twoSided(parent);
    return layout().frustumCulling ? new QFrustumCulling(parent) : parent;
}

Branch::Node *PassBuilder::linearRun(int run, Branch::Node *parent) const {
    if (run == 0)
        return displayRun(0, parent);
    auto *filter = new QLayerFilter(parent);
    filter->addLayer(m_graph.m_runLayers.runs[run]);
    return filter;
}

/// Qt3D filters its lights by layer too, so this leaves out the other runs and does not pick one.
Branch::Node *PassBuilder::displayRun(int run, Branch::Node *parent) const {
    if (layout().frontRuns == 0)
        return parent;
    auto *filter = new QLayerFilter(parent);
    filter->setFilterMode(QLayerFilter::DiscardAnyMatchingLayers);
    for (int other = 0; other <= layout().frontRuns; ++other) {
        if (other != run)
            filter->addLayer(m_graph.m_runLayers.runs[other]);
    }
    if (run > 0)
        filter->addLayer(m_graph.m_runLayers.assets);
    return filter;
}

void PassBuilder::clearScene() {
    m_graph.m_clear = Branch::clear(into(Picture::Scene), layout().stencil ? QClearBuffers::ColorDepthStencilBuffer
                                                                           : QClearBuffers::ColorDepthBuffer);
}

void PassBuilder::addEffects() {
    m_graph.m_effects = std::make_unique<EffectChain>(*this);
}

Mirror &PassBuilder::mirror() const {
    return *m_graph.m_mirror;
}

void PassBuilder::finish(const Parameters &shared) const {
    // Qt3D takes parameters only from the filter nearest to a leaf. They win over a material's own, so users'
    // materials, whose filter matches everything, get no more than they must.
    for (const Branch::Node *branch : m_branches) {
        for (QRenderPassFilter *filter : branch->findChildren<QRenderPassFilter *>()) {
            if (filter->matchAny().empty()) {
                shared.addTo(filter, "sectionPlaneEquation");
                continue;
            }
            shared.addTo(filter);
            m_graph.m_parameters.addTo(filter);
            for (const auto &[picture, sampler] : m_graph.m_samplers) {
                if (m_pass.reads.testFlag(picture))
                    filter->addParameter(sampler);
            }
        }
    }
}

} // namespace Vitrine

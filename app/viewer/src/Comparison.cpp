#include "Comparison.h"

#include "Wording.h"

#include <Pipeline/Report.h>
#include <Vitrine/Counts.h>
#include <Vitrine/QtMath.h>

namespace Vitrine::Viewer {
namespace {

/// The part of the same name, or else the one in the same place.
int counterpart(int index, const QStringList &names, const QStringList &otherNames) {
    const QString name = names.value(index);
    return !name.isEmpty() && otherNames.count(name) == 1 ? int(otherNames.indexOf(name)) : index;
}

} // namespace

void Comparison::attach() {
    connect(view()->camera(), &ViewCamera::changed, this, &Comparison::follow);
    connect(view()->playback(), &Playback::clipChanged, this, &Comparison::follow);
    connect(view()->playback(), &Playback::timeChanged, this, &Comparison::follow);
    connect(view(), &AssetView::lookChanged, this, &Comparison::follow);
    connect(view(), &AssetView::restPoseChanged, this, &Comparison::follow);
}

void Comparison::setOther(AssetView *other) {
    m_other = other;
    if (other) {
        other->camera()->setAutoFrame(false);
        connect(other, &AssetView::assetChanged, this, &Comparison::follow);
        connect(other, &AssetView::assetChanged, this, &Comparison::changed);
    }
    follow();
    emit changed();
}

void Comparison::follow() {
    if (!m_other || !view())
        return;
    const AssetView &first = *view();
    // An export has the turn in its nodes.
    const bool isTurnedAlready = !first.asset()->upAxisKnown && m_other->asset()->upAxisKnown;
    m_other->setLook(first.look());
    m_other->camera()->setViewpoint(first.camera()->viewpoint(), toGlm(first.camera()->target()));
    m_other->setZUp(first.zUp() && !isTurnedAlready);
    m_other->setScene(counterpart(first.scene(), first.scenes(), m_other->scenes()));
    m_other->setVariant(counterpart(first.variant(), first.variants(), m_other->variants()));
    m_other->playback()->setClip(
        counterpart(first.playback()->clip(), first.playback()->clips(), m_other->playback()->clips()));
    m_other->playback()->setTime(first.playback()->time());
}

QStringList Comparison::summaries() const {
    QStringList summaries;
    for (const AssetView *one : {view(), other()}) {
        const bool isShown = m_other && one && !one->asset()->path.isEmpty();
        summaries << (isShown ? tr("%1\n%2 triangles")
                                    .arg(Pipeline::bytesText(Pipeline::fileBytesOf(*one->asset())),
                                         countText(Counts(*one->asset()).triangles))
                              : QString());
    }
    return summaries;
}

} // namespace Vitrine::Viewer

#include "Ruler.h"

#include "Wording.h"

namespace Vitrine::Viewer {

void Ruler::attach() {
    connect(view(), &AssetView::aboutToDraw, this, [this] {
        if (!m_points.empty())
            emit changed();
    });
}

void Ruler::takeAsset(bool sameFile) {
    if (!sameFile)
        clear();
}

QList<QPointF> Ruler::marks() const {
    QList<QPointF> marks;
    for (const glm::dvec3 &point : m_points) {
        if (const std::optional<QPointF> seen = placeInView(*view(), point))
            marks << *seen;
    }
    return marks;
}

QString Ruler::reading() const {
    if (count() < 2)
        return {};
    const glm::dvec3 parts = glm::abs(m_points[1] - m_points[0]);
    const auto part = [&](double length) { return numberText(length < 1e-6 * distance() ? 0 : length); };
    return tr("%1   (x %2, y %3, z %4)")
        .arg(lengthText(asset(), distance()), part(parts.x), part(parts.y), part(parts.z));
}

void Ruler::addAt(const QPointF &point) {
    const std::optional<Hit> hit = view()->pick(point);
    if (!hit)
        return;
    if (count() == 2)
        m_points.clear();
    m_points.push_back(hit->point);
    emit changed();
}

void Ruler::clear() {
    m_points.clear();
    emit changed();
}

} // namespace Vitrine::Viewer

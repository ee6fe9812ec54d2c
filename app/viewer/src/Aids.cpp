#include "Aids.h"

namespace Vitrine::Viewer {
namespace {

constexpr glm::vec4 selectionColor{0.88, 0.56, 0.14, 1};
constexpr glm::vec4 boundsColor{0.45, 0.7, 1, 0.8};
constexpr glm::vec4 skeletonColor{0.3, 0.95, 0.6, 1};
constexpr double outlinePixels = 1.75;

} // namespace

bool Aids::sceneHasFloor() const {
    return std::ranges::count(asset().shapes, Shape::Kind::Plane, &Shape::kind) > 0;
}

void Aids::attach() {
    if (!view()->entity())
        return;
    connect(this, &Aids::changed, this, [this] {
        m_isStale = true;
        view()->requestFrame();
    });
    connect(this, &Aids::gridChanged, this, [this] {
        m_gridIsStale = true;
        view()->setAlsoVisible(m_showsGrid ? m_grid.bounds() : Bounds());
        view()->requestFrame();
    });
    connect(this, &Aids::hiddenChanged, this, [this] {
        for (const auto &[kind, overlay] : m_overlays)
            overlay->setEnabled(!m_isHidden);
        view()->requestFrame();
    });
    connect(view()->entity(), &AssetEntity::poseChanged, this, [this] { m_isStale = true; });
    connect(view(), &AssetView::aboutToDraw, this, &Aids::draw);
    connect(view(), &AssetView::restPoseChanged, this, [this] {
        if (m_fittedTo != std::pair(view()->scene(), view()->zUp()))
            fitGrid();
    });
}

void Aids::takeAsset(bool /*sameFile*/) {
    if (view()->entity())
        fitGrid();
}

void Aids::fitGrid() {
    m_fittedTo = {view()->scene(), view()->zUp()};
    m_grid = Grid(view()->entity()->bounds());
    emit gridChanged();
    emit fitted();
}

void Aids::draw() {
    if (m_isHidden)
        return;
    const AssetEntity &entity = *view()->entity();
    if (std::exchange(m_gridIsStale, false) || m_gridOrigin != entity.origin()) {
        m_gridOrigin = entity.origin();
        Lines lines(m_gridOrigin);
        if (m_showsGrid && !asset().nodes.empty())
            m_grid.addTo(lines, {m_gridColor.redF(), m_gridColor.greenF(), m_gridColor.blueF()});
        show(Overlay::Kind::Lines, lines.geometry());
    }
    if (std::exchange(m_isStale, false)) {
        Lines lines(entity.origin());
        const bool outlines = size_t(m_outlined) < asset().nodes.size();
        const Geometry triangles = outlines ? subtreeTriangles(entity, m_outlined) : Geometry();
        if (outlines && triangles.elementCount() == 0)
            lines.addBox(subtreeBounds(entity, m_outlined), selectionColor);
        if (m_showsBounds)
            lines.addBox(outlines ? subtreeBounds(entity, m_outlined) : entity.bounds(), boundsColor);
        if (m_showsSkeleton)
            lines.addSkeleton(entity, skeletonColor);
        show(Overlay::Kind::LinesOnTop, lines.geometry());
        show(Overlay::Kind::Outline, triangles);
    }
    if (m_overlays.contains(Overlay::Kind::Outline)) {
        m_overlays[Overlay::Kind::Outline]->setOutline(
            QColor::fromRgbF(selectionColor.r, selectionColor.g, selectionColor.b),
            {outlinePixels / view()->width(), outlinePixels / view()->height()});
    }
}

void Aids::show(Overlay::Kind kind, const Geometry &geometry) {
    if (geometry.elementCount() == 0 && !m_overlays.contains(kind))
        return;
    Overlay *&overlay = m_overlays[kind];
    if (!overlay)
        overlay = new Overlay(kind);
    overlay->setGeometry(geometry);
    overlay->setParent(view()->engine()->root());
}

} // namespace Vitrine::Viewer

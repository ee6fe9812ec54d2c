#include "Aids.h"

namespace Vitrine::Viewer {
namespace {

constexpr glm::vec4 selectionColor{0.88, 0.56, 0.14, 1};
constexpr glm::vec4 boundsColor{0.45, 0.7, 1, 0.8};
constexpr glm::vec4 skeletonColor{0.3, 0.95, 0.6, 1};
constexpr glm::vec4 faultColor{1, 0.15, 0.12, 0.6};
constexpr double outlinePixels = 1.75;

/// Of the first of these triangles, or else of all.
glm::dvec3 middleOf(const Geometry &geometry, std::span<const uint32_t> triangles) {
    if (triangles.empty())
        return geometry.bounds.center();
    const glm::uvec3 corners = geometry.triangle(triangles.front());
    const DataView &points = *geometry.attribute(Semantic::Position);
    return (points.at(corners.x) + points.at(corners.y) + points.at(corners.z)) / 3.0F;
}

} // namespace

bool Aids::sceneHasFloor() const {
    return std::ranges::count(asset().shapes, Shape::Kind::Plane, &Shape::kind) > 0;
}

void Aids::setReview(Review *review) {
    m_review = review;
    connect(review, &Review::changed, this, &Aids::changed);
}

QVariantList Aids::pins() const {
    QVariantList pins;
    for (const auto &[finding, point] : m_pins) {
        if (const std::optional<QPointF> place = placeInView(*view(), point))
            pins << QVariantMap{{"finding", finding}, {"x", place->x()}, {"y", place->y()}};
    }
    return pins;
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
    m_joints = jointsOf(asset());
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
    const bool hadNews = !m_pins.empty() || m_isStale;
    if (std::exchange(m_isStale, false)) {
        drawSelection();
        drawPaint();
    }
    if (hadNews)
        emit drawn();
    if (m_overlays.contains(Overlay::Kind::Outline)) {
        m_overlays[Overlay::Kind::Outline]->setOutline(
            QColor::fromRgbF(selectionColor.r, selectionColor.g, selectionColor.b),
            {outlinePixels / view()->width(), outlinePixels / view()->height()});
    }
}

void Aids::drawSelection() {
    const AssetEntity &entity = *view()->entity();
    const bool outlines = size_t(m_outlined) < asset().nodes.size();
    Lines lines(entity.origin());
    Triangles triangles(entity);
    if (m_showsSkeleton) {
        for (const int joint : entity.world().shownNodes)
            lines.addBones(entity, m_joints, joint, skeletonColor);
    }
    if (outlinesJoint()) {
        // Orange would be lost on the red of its own weights.
        const glm::vec4 color = m_showsWeights ? glm::vec4(1) : selectionColor;
        lines.addBones(entity, m_joints, m_outlined, color);
        lines.addPoint(entity.world().matrices[m_outlined][3], 0.03 * entity.roughBounds().radius(), color);
    }
    if (outlines)
        triangles.addPart(m_outlined, m_primitive);
    const Geometry outlined = triangles.geometry();
    if (outlines && outlined.elementCount() == 0)
        lines.addBox(boundsOfPart(entity, m_outlined, m_primitive), selectionColor);
    if (m_showsBounds)
        lines.addBox(outlines ? boundsOfPart(entity, m_outlined, m_primitive) : entity.bounds(), boundsColor);
    show(Overlay::Kind::LinesOnTop, lines.geometry());
    show(Overlay::Kind::Outline, outlined);
}

void Aids::drawPaint() {
    Triangles paint(*view()->entity());
    const bool isJoint = outlinesJoint();
    if (m_showsWeights && isJoint)
        paint.addWeights(m_outlined);
    m_weightsHint = !m_showsWeights     ? QString()
                    : !isJoint          ? tr("Select a bone to see its weights")
                    : paint.overflows() ? tr("The skin has too many triangles to paint; hide some")
                                        : QString();
    paintFindings(paint);
    show(Overlay::Kind::Paint, paint.geometry());
}

void Aids::paintFindings(Triangles &paint) {
    const AssetEntity &entity = *view()->entity();
    const std::span<const Pipeline::Finding> findings = m_review->shownFindings();
    m_pins.clear();
    for (int index = 0; index < std::ssize(findings); ++index) {
        const Pipeline::Finding &finding = findings[index];
        for (const int node : entity.world().shownNodes) {
            if (finding.mesh < 0 || asset().nodes[node].mesh != finding.mesh)
                continue;
            for (const PosedGeometry &posed :
                 posedGeometries(asset(), entity.pose(), entity.world(), node, finding.geometry)) {
                if (finding.geometry >= 0)
                    paint.add(posed, finding.triangles, [](size_t) { return faultColor; });
                if (m_pins.empty() || m_pins.back().first != index)
                    m_pins.emplace_back(index, posed.placements.front() *
                                                   glm::dvec4(middleOf(posed.geometry(), finding.triangles), 1));
            }
        }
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

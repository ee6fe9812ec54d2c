#include <Vitrine/Kuesa/PlaceholderTracker.h>

#include <Render/NodeTree.h>

namespace Vitrine::Kuesa {

PlaceholderTracker::PlaceholderTracker(QNode *parent) : TransformTracker(&SceneEntity::placeholders, parent) {
    connect(this, &TransformTracker::screenPositionChanged, this, &PlaceholderTracker::measure);
}

PlaceholderTracker::~PlaceholderTracker() {
    disconnect(this, nullptr, this, nullptr);
}

void PlaceholderTracker::setTarget(QObject *value) {
    if (std::exchange(m_target, value) == value)
        return;
    measure();
    emit targetChanged();
}

void PlaceholderTracker::measure() {
    if (auto *own = entity() ? entity()->property("camera").value<Qt3DRender::QCamera *>() : nullptr;
        own && !camera() && !view())
        return setCamera(own);
    const std::optional<Viewpoint> eye = viewpoint();
    if (!eye || !entity())
        return;
    const glm::dmat4 matrix = worldMatrixOf(entity());
    const glm::dvec3 toCorner = eye->rotation * glm::dvec3(glm::length(matrix[0]), -glm::length(matrix[2]), 0);
    const std::optional<QPointF> topLeft = project(glm::dvec3(matrix[3]) - toCorner);
    const std::optional<QPointF> bottomRight = project(glm::dvec3(matrix[3]) + toCorner);
    // Just in front of the camera, it would be larger than an int.
    const bool isSeen = topLeft && bottomRight && topLeft->manhattanLength() + bottomRight->manhattanLength() < 1e8;
    const QRect last = std::exchange(m_area, isSeen ? QRectF(*topLeft, *bottomRight).toRect() : QRect(0, 0, 0, 0));

    const auto set = [&](const char *name, int (QRect::*read)() const, void (PlaceholderTracker::*changed)()) {
        if (m_target)
            m_target->setProperty(name, (m_area.*read)());
        if ((m_area.*read)() != (last.*read)())
            emit(this->*changed)();
    };
    set("x", &QRect::x, &PlaceholderTracker::xChanged);
    set("y", &QRect::y, &PlaceholderTracker::yChanged);
    set("width", &QRect::width, &PlaceholderTracker::widthChanged);
    set("height", &QRect::height, &PlaceholderTracker::heightChanged);
}

} // namespace Vitrine::Kuesa

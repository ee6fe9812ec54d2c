#include <Vitrine/ViewCamera.h>

#include <Vitrine/QtMath.h>

#include <numbers>

namespace Vitrine {
namespace {

/// Keeps zooming from reaching zero or infinity, from where there is no way back.
constexpr double smallestDistance = 1e-12;
constexpr double largestDistance = 1e15;

double slopeOf(const Camera &lens) {
    return std::tan(lens.verticalFov / 2);
}

} // namespace

void ViewCamera::setViewpoint(const Viewpoint &viewpoint, const glm::dvec3 &interest) {
    m_view = viewpoint;
    const double depth = glm::dot(interest - m_view.position, m_view.forward());
    const double reach = glm::distance(interest, m_view.position);
    m_distance = reach > 0 ? std::max(depth, reach / 4) : 1;
    if (m_view.lens.orthographic)
        m_view.lens.verticalFov = 2 * std::atan(m_view.lens.halfSize.y / m_distance);
    emit changed();
}

QVector3D ViewCamera::position() const {
    return toQt(m_view.position);
}

void ViewCamera::setPosition(const QVector3D &position) {
    aim(toGlm(position), targetPoint());
}

QVector3D ViewCamera::target() const {
    return toQt(targetPoint());
}

void ViewCamera::setTarget(const QVector3D &target) {
    aim(m_view.position, toGlm(target));
}

void ViewCamera::aim(const glm::dvec3 &position, const glm::dvec3 &target) {
    m_view = Viewpoint::lookingAt(position, target, m_view.lens);
    m_distance = glm::distance(position, target);
    m_autoFrame = false;
    moved();
}

QQuaternion ViewCamera::rotation() const {
    return toQt(m_view.rotation);
}

double ViewCamera::fieldOfView() const {
    return glm::degrees(m_view.lens.verticalFov);
}

void ViewCamera::setFieldOfView(double degrees) {
    m_view.lens.verticalFov = glm::radians(std::clamp(degrees, 0.01, 179.0));
    moved();
}

void ViewCamera::setOrthographic(bool on) {
    if (std::exchange(m_view.lens.orthographic, on) != on)
        moved();
}

void ViewCamera::setFileCamera(int index) {
    if (std::exchange(m_fileCamera, index) == index)
        return;
    if (index < 0)
        moved();
    else
        emit changed();
}

void ViewCamera::setAutoFrame(bool on) {
    if (std::exchange(m_autoFrame, on) != on)
        emit changed();
}

glm::dquat ViewCamera::turned(double right, double up) const {
    constexpr double quarterTurn = std::numbers::pi / 2;
    const double pitch = std::asin(std::clamp(m_view.forward().y, -1.0, 1.0));
    const double rise = std::clamp(pitch + glm::radians(up), -quarterTurn, quarterTurn) - pitch;
    return glm::normalize(glm::angleAxis(-glm::radians(right), glm::dvec3(0, 1, 0)) * m_view.rotation *
                          glm::angleAxis(rise, glm::dvec3(1, 0, 0)));
}

void ViewCamera::orbit(double right, double up) {
    const glm::dvec3 centre = targetPoint();
    m_view.rotation = turned(-right, -up);
    focusOn(centre);
}

void ViewCamera::turn(double right, double up) {
    m_view.rotation = turned(right, up);
    moved();
}

void ViewCamera::move(double right, double up, double forward) {
    m_view.position += m_view.rotation * glm::dvec3(right, up, -forward) * (2 * m_distance * slopeOf(m_view.lens));
    moved();
}

void ViewCamera::zoom(double factor) {
    if (!(factor > 0))
        return;
    const glm::dvec3 centre = targetPoint();
    m_distance = std::clamp(m_distance / factor, smallestDistance, largestDistance);
    focusOn(centre);
}

void ViewCamera::lookAlong(const QVector3D &direction) {
    const glm::dvec3 centre = targetPoint();
    m_view.rotation = Viewpoint::lookingAt({0, 0, 0}, toGlm(direction)).rotation;
    focusOn(centre);
}

void ViewCamera::frame(const Bounds &bounds, double aspectRatio) {
    // A file's camera may be rolled, which no move of the user's undoes.
    if (std::abs((m_view.rotation * glm::dvec3(1, 0, 0)).y) > 1e-6 || (m_view.rotation * glm::dvec3(0, 1, 0)).y < -1e-6)
        m_view.rotation = Viewpoint::lookingAt({0, 0, 0}, m_view.forward()).rotation;
    m_view.frame(bounds, aspectRatio);
    m_distance = glm::distance(m_view.position, bounds.center());
    moved();
}

void ViewCamera::focusOn(const glm::dvec3 &point) {
    m_view.position = point - m_view.forward() * m_distance;
    moved();
}

void ViewCamera::follow(const Asset &asset, const Pose &pose, const WorldState &world, const Bounds &bounds) {
    if (m_fileCamera >= 0)
        follow(Viewpoint::ofCamera(asset, pose, world, m_fileCamera), bounds);
}

void ViewCamera::follow(std::optional<Viewpoint> own, const Bounds &bounds) {
    if (own && own->lens.orthographic)
        own->lens.verticalFov = m_view.lens.verticalFov;
    if (own && own != m_view)
        setViewpoint(*own, bounds.center());
}

void ViewCamera::moved() {
    m_fileCamera = -1;
    // A file's planes suit only its own place.
    m_view.lens.nearPlane = m_view.lens.farPlane = 0;
    m_view.lens.halfSize = glm::dvec2(m_distance * slopeOf(m_view.lens));
    emit changed();
}

} // namespace Vitrine

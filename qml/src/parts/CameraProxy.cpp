#include "CameraProxy.h"

#include <Render/NodeTree.h>
#include <Vitrine/QtMath.h>
#include <Vitrine/Viewpoint.h>

#include <QVariant>
#include <Qt3DCore/QTransform>

namespace Vitrine {

using Qt3DRender::QCamera;
using Qt3DRender::QCameraLens;

namespace {

/// Where the file sets no limit to the view, in radii of the model. The program's own entities must fit in too.
constexpr double nearRadii = 0.01;
constexpr double farRadii = 10'000;

void setLens(QCamera *camera, const Camera &lens, double radius) {
    const double nearPlane = lens.nearPlane > 0 || lens.orthographic ? lens.nearPlane : nearRadii * radius;
    const double farPlane = lens.farPlane > nearPlane ? lens.farPlane : nearPlane + farRadii * radius;
    camera->setProjectionType(lens.orthographic ? QCameraLens::OrthographicProjection
                                                : QCameraLens::PerspectiveProjection);
    camera->setFieldOfView(float(glm::degrees(lens.verticalFov)));
    camera->setNearPlane(float(nearPlane));
    camera->setFarPlane(float(farPlane));
    camera->setTop(float(lens.halfSize.y));
    camera->setBottom(float(-lens.halfSize.y));
}

void fitWidth(QCamera *camera) {
    camera->setLeft(camera->bottom() * camera->aspectRatio());
    camera->setRight(camera->top() * camera->aspectRatio());
}

/// QCamera's own setters rewrite its transform, approximately and with no scale, so that is put back.
void aimAsTransform(QCamera *camera, float distance) {
    Qt3DCore::QTransform *transform = camera->transform();
    const QVector3D position = transform->translation();
    const QQuaternion rotation = transform->rotation();
    const QVector3D scale = transform->scale3D();
    const QSignalBlocker quiet(transform);
    camera->setPosition(position);
    camera->setViewCenter(position + rotation.rotatedVector({0, 0, -distance}));
    camera->setUpVector(rotation.rotatedVector({0, 1, 0}));
    transform->setTranslation(position);
    transform->setRotation(rotation);
    transform->setScale3D(scale);
}

bool looksAsTransform(const QCamera *camera) {
    constexpr float tolerance = 1e-4F;
    const QQuaternion rotation = camera->transform()->rotation();
    const QVector3D forward = (camera->viewCenter() - camera->position()).normalized();
    const QVector3D right = QVector3D::crossProduct(forward, camera->upVector()).normalized();
    return camera->position() == camera->transform()->translation() &&
           forward.distanceToPoint(rotation.rotatedVector({0, 0, -1})) < tolerance &&
           right.distanceToPoint(rotation.rotatedVector({1, 0, 0})) < tolerance;
}

} // namespace

void linkCamera(PoseEditor &editor, int node, QCamera *camera) {
    const int index = editor.asset().nodes[node].camera;
    const Bounds bounds = editor.entity().roughBounds();
    const double radius = bounds.radius() > 0 ? bounds.radius() : 1;
    Camera lens = editor.pose().cameras[index];

    // ForwardRenderer gives such a camera the shape of the picture.
    camera->setProperty("automaticAspectRatio", true);
    camera->setAspectRatio(lens.aspectRatio > 0 ? float(lens.aspectRatio) : 1);
    setLens(camera, lens, radius);
    fitWidth(camera);
    QObject::connect(camera, &QCamera::aspectRatioChanged, camera, [camera] { fitWidth(camera); });

    // A camera controller orbits the view centre, so it starts as far off as the model.
    const glm::dvec3 position(editor.model().matrix(node)[3]);
    aimAsTransform(camera, float(std::max(glm::distance(position, bounds.center()), radius)));

    QObject::connect(&editor, &PoseEditor::changed, camera, [&editor, camera, index, radius, lens]() mutable {
        if (lens != editor.pose().cameras[index]) {
            lens = editor.pose().cameras[index];
            setLens(camera, lens, radius);
            fitWidth(camera);
        }
        if (!looksAsTransform(camera))
            aimAsTransform(camera, camera->position().distanceToPoint(camera->viewCenter()));
    });
}

void frameBounds(QCamera *camera, const Bounds &bounds) {
    Viewpoint view{{}, toGlm(camera->transform()->rotation()), {.verticalFov = glm::radians(camera->fieldOfView())}};
    view.lens.orthographic = camera->projectionType() == QCameraLens::OrthographicProjection;
    view.frame(bounds, camera->aspectRatio());
    camera->setPosition(toQt(view.position));
    camera->setViewCenter(toQt(bounds.center()));
    setLens(camera, view.lens, bounds.radius() > 0 ? bounds.radius() : 1);
    fitWidth(camera);
}

void steerCamera(QCamera *camera, const std::function<void(ViewCamera &)> &move) {
    const glm::dmat4 toWorld = worldMatrixOf(camera->parentEntity());
    Viewpoint view = *viewpointOf(camera);
    view.fixedProjection.reset();
    ViewCamera moved;
    moved.setViewpoint(view, toWorld * glm::dvec4(toGlm(camera->viewCenter()), 1));
    move(moved);

    const glm::dmat4 toParent = glm::inverse(toWorld);
    const Viewpoint &next = moved.viewpoint();
    camera->setPosition(toQt(glm::dvec3(toParent * glm::dvec4(next.position, 1))));
    camera->setViewCenter(toQt(glm::dvec3(toParent * glm::dvec4(toGlm(moved.target()), 1))));
    camera->setUpVector(toQt(glm::normalize(glm::dmat3(toParent) * (next.rotation * glm::dvec3(0, 1, 0)))));
    if (view.lens.orthographic) {
        const auto zoom = float(next.lens.halfSize.y / view.lens.halfSize.y);
        camera->lens()->setOrthographicProjection(zoom * camera->left(), zoom * camera->right(),
                                                  zoom * camera->bottom(), zoom * camera->top(), camera->nearPlane(),
                                                  camera->farPlane());
    }
}

} // namespace Vitrine

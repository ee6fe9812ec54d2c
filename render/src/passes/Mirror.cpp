#include "Mirror.h"

#include "PassBuilder.h"
#include "device/Device.h"
#include "resources/Targets.h"

#include <Render/NodeTree.h>
#include <Vitrine/QtMath.h>

#include <Qt3DRender/QCameraSelector>

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// As many as pbr/reflection.glsl reads.
constexpr int mirrorLevels = 6;

/// Moves the near plane onto a plane of the camera's space, so that no shader need cut anything off.
/// Lengyel, "Oblique View Frustum Depth Projection and Clipping", 2005.
glm::dmat4 withNearPlane(const glm::dmat4 &projection, const glm::dvec4 &plane) {
    const glm::dmat4 inverse = glm::inverse(projection);
    const glm::dvec4 inClip = plane * inverse;
    const double farCorner = glm::dot(inClip, glm::dvec4(glm::sign(inClip.x), glm::sign(inClip.y), 1, 1));
    // The far plane may be fitted to the scene, whose mirror image lies beyond it.
    constexpr double reach = 8;
    return glm::row(projection, 2, plane * (2 / std::max(reach * farCorner, 1e-9)) - glm::row(projection, 3));
}

} // namespace

Mirror::Mirror(Branch::Node *parent, Parameters &parameters)
    : m_parameters(parameters), m_pyramid(new Pyramid(Pyramid::Use::Mirror, mirrorLevels, parent)) {
    auto *selector = new QCameraSelector(m_pyramid->sharpest());
    m_camera->addComponent(m_transform);
    m_camera->addComponent(m_lens);
    selector->setCamera(m_camera);
    m_layers = new QLayerFilter(selector);
    place({}, {});
}

void Mirror::resize(const QSize &size) const {
    const int least = 1 << (mirrorLevels - 1);
    const int most = Device::get().maxTextureSize;
    m_pyramid->resize(size.expandedTo({least, least}).boundedTo({most, most}));
}

void Mirror::place(const std::optional<Plane> &plane, const Viewpoint &view) {
    m_hasPlane = plane.has_value();
    setDrawing(m_draws);
    m_parameters.set("kuesa_reflectionPlane", toUniform(glm::vec4(plane.value_or(Plane()).equation)));
    Branch::setLayers(m_layers, plane && !plane->layers.isEmpty(), plane.value_or(Plane()).layers);
    if (!plane || !view.fixedProjection)
        return;

    // A camera cannot be left-handed, so it sees the mirror image with left and right swapped.
    const glm::dvec3 normal(plane->equation);
    const double height = glm::dot(plane->equation, glm::dvec4(view.position, 1));
    const glm::dmat3 reflect = glm::dmat3(1) - 2.0 * glm::outerProduct(normal, normal);
    const glm::dmat4 swap = glm::scale(glm::dmat4(1), {-1, 1, 1});
    glm::dmat4 toWorld(reflect * glm::mat3_cast(view.rotation) * glm::dmat3(swap));
    toWorld[3] = {view.position - 2 * height * normal, 1};
    m_transform->setMatrix(toQt(glm::inverse(worldMatrixOf(m_camera->parentEntity())) * toWorld));

    // The cut is a little above the plane, so that the surface in it does not hide the rest.
    const glm::dvec4 cut = plane->equation - glm::dvec4(0, 0, 0, 0.002 * height);
    m_lens->setProjectionMatrix(toQt(withNearPlane(swap * *view.fixedProjection * swap, cut * toWorld)));
}

void Mirror::setDrawing(bool on) {
    m_draws = on;
    m_pyramid->setEnabled(on && m_hasPlane);
}

const Pass reflectionPass{
    .writes = Picture::Reflection,
    .isNeeded = [](const PassLayout &layout) { return layout.reflection; },
    .build =
        [](PassBuilder &builder) {
            Branch::Node *scene = builder.into(Picture::Reflection);
            Branch::clear(scene, QClearBuffers::ColorDepthBuffer);
            Branch::sorted(Branch::stage(scene, Stage::opaque), QSortPolicy::FrontToBack);
            if (builder.layout().toneMapping == ToneMapping::Display)
                new QRenderPassFilter(scene);
            if (builder.layout().displayLayer) {
                const Pyramid &pyramid = builder.mirror().pyramid();
                QAbstractTexture *display = makeTargetTexture(QAbstractTexture::RGBA8_UNorm, 1, scene);
                QObject::connect(pyramid.depth(), &QAbstractTexture::widthChanged, display,
                                 &QAbstractTexture::setWidth);
                QObject::connect(pyramid.depth(), &QAbstractTexture::heightChanged, display,
                                 &QAbstractTexture::setHeight);
                Branch::Node *layer = Branch::into(scene, makeTarget(display, pyramid.depth(), scene));
                Branch::clear(layer, QClearBuffers::ColorBuffer);
                Branch::sorted(new QRenderPassFilter(layer), QSortPolicy::BackToFront);
                Branch::fullScreen(scene, "core/adopt.frag", {"SAMPLES 1", "SEE_THROUGH", "LAYER mirroredDisplay"},
                                   {.blended = true, .writesDepth = false, .testsDepth = false})
                    ->addParameter(new QParameter("mirroredDisplay", display));
            }
            Branch::sorted(Branch::stage(scene, Stage::transparent), QSortPolicy::BackToFront);
            if (builder.layout().particles)
                Branch::sorted(Branch::stage(scene, Stage::particles), QSortPolicy::BackToFront);
        },
};

} // namespace Vitrine

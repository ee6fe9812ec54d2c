#include "FrameBuilder.h"

#include "ColorVector.h"

#include <Vitrine/QtMath.h>

namespace Vitrine {

namespace {

/// Three circles of radius 1.
std::shared_ptr<const Geometry> wireSphere() {
    constexpr int segments = 48;
    std::vector<glm::vec3> points;
    for (int axis = 0; axis < 3; ++axis) {
        for (int end = 1; end <= 2 * segments; ++end) {
            const int corner = end / 2;
            const float angle = glm::two_pi<float>() * float(corner) / segments;
            glm::vec3 &point = points.emplace_back(0);
            point[axis] = std::cos(angle);
            point[(axis + 1) % 3] = std::sin(angle);
        }
    }
    Geometry geometry{.topology = Topology::Lines};
    geometry.setAttribute(Semantic::Position, 0, DataView::fromFloats(std::move(points)));
    geometry.updateBounds();
    return std::make_shared<const Geometry>(std::move(geometry));
}

glm::vec4 sphereOf(const DrawCall &call) {
    const Bounds bounds = call.geometry->bounds.transformed(call.model);
    return {bounds.center(), bounds.radius()};
}

} // namespace

FrameBuilder::FrameBuilder(Scene &scene) : m_scene(scene) {
    takeCameraAndLight();
    for (SceneNode *node : scene.nodes())
        visit(*node, true);
    std::ranges::stable_sort(m_entries, {}, [](const Entry &entry) { return std::pair(entry.group, -entry.distance); });
    for (Entry &entry : m_entries)
        frame.calls.push_back(std::move(entry.call));
}

void FrameBuilder::takeCameraAndLight() {
    const SceneCamera &camera = *m_scene.camera();
    const QVector3D sight =
        camera.target() == camera.position() ? QVector3D(0, 0, -1) : camera.target() - camera.position();
    const bool alongUp = QVector3D::crossProduct(sight, camera.up()).isNull();
    const QVector3D up = alongUp ? QVector3D(sight.z(), sight.x(), -sight.y()) : camera.up();
    frame.size = glm::max(glm::vec2(m_scene.width(), m_scene.height()), 1.0F);
    viewpoint = Viewpoint::placedBy(glm::dmat4x3({}, toGlm(up), -toGlm(sight), toGlm(camera.position())),
                                    {.verticalFov = glm::radians(double(camera.fieldOfView()))});
    frame.view = viewpoint.viewMatrix();
    frame.projection = viewpoint.projection(frame.size.x / frame.size.y, {camera.nearPlane(), camera.farPlane()});

    m_scene.m_lights.removeAll(nullptr);
    if (const SceneLight *light = m_scene.m_lights.value(0)) {
        frame.light = {toGlm(light->direction()), rgbOf(light->ambient()), rgbOf(light->diffuse()),
                       rgbOf(light->specular()), light->falloff()};
    }
}

void FrameBuilder::visit(SceneNode &node, bool shown) {
    node.m_world = node.updateMatrix();
    shown &= node.visible();
    if (auto *model = qobject_cast<SceneModel *>(&node); model && shown)
        models << model;
    if (std::optional<DrawCall> call = shown ? callOf(node) : std::nullopt) {
        const glm::vec4 sphere = node.m_sphere = sphereOf(*call);
        const SceneNode::RenderGroup group = node.renderGroup();
        const bool inWorld = group != SceneNode::SkyBoxGroup && !call->inPixels;
        const float distance = glm::length(glm::vec3(frame.view * glm::vec4(glm::vec3(sphere), 1)));
        if (!inWorld || node.disableCulling() || sees(sphere))
            m_entries.push_back({std::move(*call), group, group == SceneNode::DistanceSortedGroup ? distance : 0});
        if (inWorld && node.showBoundingSphere()) {
            static const std::shared_ptr<const Geometry> circles = wireSphere();
            DrawCall wire{node.m_sphereIdentity, circles};
            wire.useBuiltInProgram("lines");
            wire.model = glm::scale(glm::translate(glm::mat4(1), glm::vec3(sphere)), glm::vec3(sphere.w));
            m_entries.push_back({std::move(wire), SceneNode::DefaultGroup, 0});
        }
    }
    for (SceneNode *child : node.childNodes())
        visit(*child, shown);
}

std::optional<DrawCall> FrameBuilder::callOf(SceneNode &node) {
    Diagnostics problems;
    const auto note = [&](const Diagnostics &more) { problems.insert(problems.end(), more.begin(), more.end()); };
    DrawCall call{node.m_identity};
    call.model = node.m_world;
    call.states = {DrawStates::Cull(node.cullMode()), DrawStates::Blend(node.blendMode()), node.depthTest(),
                   node.depthWrite()};
    if (node.mesh()) {
        call.geometry = node.mesh()->geometry();
        note(node.mesh()->diagnostics());
    }
    const SceneMaterial *material = node.material();
    if (material)
        note(material->applyTo(call));
    if (const SceneShader *shader = material && material->shader() ? material->shader() : m_scene.defaultShader())
        note(shader->applyTo(call));
    else
        call.useBuiltInProgram("standard");
    node.onDraw(call, problems);

    for (const Diagnostic &problem : problems) {
        if (std::ranges::find(diagnostics, problem) == diagnostics.end())
            diagnostics.push_back(problem);
    }
    return call.geometry && !hasErrors(problems) ? std::optional(std::move(call)) : std::nullopt;
}

bool FrameBuilder::sees(const glm::vec4 &sphere) const {
    const glm::mat4 rows = glm::transpose(frame.projection * frame.view);
    for (int axis = 0; axis < 3; ++axis) {
        for (const glm::vec4 &plane : {rows[3] + rows[axis], rows[3] - rows[axis]}) {
            if (glm::dot(plane, glm::vec4(glm::vec3(sphere), 1)) < -sphere.w * glm::length(glm::vec3(plane)))
                return false;
        }
    }
    return true;
}

} // namespace Vitrine

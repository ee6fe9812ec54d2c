#include "DrawResources.h"

#include "device/Device.h"
#include "materials/engine/OpenRender.h"
#include "materials/engine/ShaderRewrite.h"
#include "resources/Shaders.h"
#include "resources/Textures.h"

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// A shader may declare a block longer than the engine's, and reads zeros there.
constexpr int sharedBlockBytes = 1024;

QImage fitted(const QImage &image) {
    const int side = Device::get().maxTextureSize;
    return std::max(image.width(), image.height()) > side
               ? image.scaled(image.size().boundedTo({side, side}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
               : image;
}

} // namespace

DrawResources::DrawResources(Qt3DCore::QNode *owner)
    : m_owner(owner), m_camera(new Qt3DCore::QBuffer(owner)), m_light(new Qt3DCore::QBuffer(owner)),
      m_white(makeSolidTexture(Qt::white)), m_blackCube(OpenRender::makeBlackCubeMap()) {
    m_white->setParent(owner);
    m_blackCube->setParent(owner);
}

void DrawResources::setFrame(const DrawFrame &frame) {
    using namespace OpenRender;
    const glm::mat4 eye = glm::inverse(frame.view);
    const CameraBlock camera{frame.view, frame.projection, eye[3], -eye[2]};
    const DrawFrame::Light sun = frame.light.value_or(DrawFrame::Light());
    const LightBlock light{{sun.direction, 0}, {sun.ambient, 0}, {sun.diffuse, 0}, sun.specular, sun.falloff};
    m_camera->setData(bytesOf(camera).leftJustified(sharedBlockBytes, '\0'));
    m_light->setData(bytesOf(light).leftJustified(sharedBlockBytes, '\0'));
}

const UserShader &DrawResources::shader(const DrawCall &call) {
    return m_shaders.try_emplace({call.vertex.code, call.fragment.code}, call.vertex, call.fragment).first->second;
}

QShaderProgram *DrawResources::program(const UserShader &shader, const QStringList &assigned) {
    QShaderProgram *&program = m_programs[{&shader, assigned}];
    if (!program) {
        const ShaderRewrite rewrite{.assigned = assigned};
        program = makeProgram(rewrite.apply(shader.vertex), rewrite.apply(shader.fragment));
        program->setParent(m_owner);
    }
    return program;
}

BufferCache &DrawResources::buffers(const std::shared_ptr<const Geometry> &geometry) {
    auto found = m_buffers.find(geometry);
    if (found == m_buffers.end())
        found = m_buffers.emplace(geometry, Buffers{new Qt3DCore::QNode(m_owner)}).first;
    return found->second.cache;
}

QAbstractTexture *DrawResources::texture(const std::shared_ptr<const DrawTexture> &texture, bool cube) {
    if (!texture || texture->images.size() != (cube ? 6 : 1))
        return cube ? m_blackCube : m_white;
    QAbstractTexture *&made = m_textures[texture];
    if (!made) {
        std::vector<QImage> images;
        std::ranges::transform(texture->images, std::back_inserter(images), fitted);
        made = cube ? OpenRender::makeCubeMap(images, texture->srgb)
                    : OpenRender::makeTexture(images.front(), texture->sampler, texture->srgb);
        made->setParent(m_owner);
    }
    return made;
}

void DrawResources::dropUnused() {
    std::erase_if(m_buffers, [](const auto &entry) {
        const bool unused = entry.first.use_count() == 1;
        if (unused)
            delete entry.second.owner;
        return unused;
    });
    std::erase_if(m_textures, [](const auto &entry) {
        const bool unused = entry.first.use_count() == 1;
        if (unused)
            delete entry.second;
        return unused;
    });
}

} // namespace Vitrine

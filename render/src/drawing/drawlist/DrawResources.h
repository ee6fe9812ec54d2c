#pragma once

#include "materials/engine/UserShader.h"
#include "resources/GeometryUpload.h"

#include <Vitrine/DrawList.h>

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QShaderProgram>

namespace Vitrine {

/// What the calls of a DrawList share.
class DrawResources {
public:
    explicit DrawResources(Qt3DCore::QNode *owner);

    void setFrame(const DrawFrame &frame);
    [[nodiscard]] Qt3DCore::QBuffer *cameraBlock() const { return m_camera; }
    [[nodiscard]] Qt3DCore::QBuffer *lightBlock() const { return m_light; }

    [[nodiscard]] const UserShader &shader(const DrawCall &call);
    /// For calls that set the `assigned` uniforms.
    [[nodiscard]] Qt3DRender::QShaderProgram *program(const UserShader &shader, const QStringList &assigned);
    [[nodiscard]] BufferCache &buffers(const std::shared_ptr<const Geometry> &geometry);
    /// A stand-in if the texture is null, or is not of the sampler's kind.
    [[nodiscard]] Qt3DRender::QAbstractTexture *texture(const std::shared_ptr<const DrawTexture> &texture, bool cube);
    /// Frees the geometries and textures that nothing else refers to.
    void dropUnused();

private:
    struct Buffers {
        Qt3DCore::QNode *owner;
        BufferCache cache{owner};
    };

    Qt3DCore::QNode *m_owner;
    Qt3DCore::QBuffer *m_camera;
    Qt3DCore::QBuffer *m_light;
    Qt3DRender::QAbstractTexture *m_white;
    Qt3DRender::QAbstractTexture *m_blackCube;
    std::map<std::pair<QByteArray, QByteArray>, UserShader> m_shaders;
    std::map<std::pair<const UserShader *, QStringList>, Qt3DRender::QShaderProgram *> m_programs;
    std::map<std::shared_ptr<const Geometry>, Buffers> m_buffers;
    std::map<std::shared_ptr<const DrawTexture>, Qt3DRender::QAbstractTexture *> m_textures;
};

} // namespace Vitrine

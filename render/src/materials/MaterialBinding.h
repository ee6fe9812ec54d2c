#pragma once

#include "resources/RenderContext.h"

#include <Render/DrawOptions.h>

#include <Qt3DRender/QMaterial>

namespace Vitrine {

/// What differs between the draws of one material.
struct DrawVariant {
    /// For core/default.vert. They say which inputs there are (`HAS_NORMAL`), so fragment shaders can use them too.
    QByteArrayList defines;
    bool mirrored = false; ///< Front faces are clockwise.
    bool triangles = true; ///< Else points or lines.
    DrawOptions options;
    /// Of `skinning`, `morphtargets` and `instanced`, those that were done before the vertices reach the shaders.
    QByteArrayList baked;

    [[nodiscard]] bool drawsPoints() const { return defines.contains("POINTS"); }
    /// Tells variants of the same options apart, for RenderContext::effect().
    [[nodiscard]] QByteArray key() const { return (defines + baked).join(',') + char('0' + mirrored + 2 * triangles); }
};

/// What makes core/default.vert move the vertices as a material does.
struct OwnVertices {
    QByteArray preamble; ///< Empty if the material leaves them where they are.
    QList<Qt3DRender::QParameter *> uniforms;
};

/// Turns one material of an asset into Qt3D materials. There is one subclass a shading model.
class MaterialBinding {
public:
    virtual ~MaterialBinding() = default;

    [[nodiscard]] virtual std::vector<VertexInput> inputs() const { return standardInputs(); }
    /// False if every pass uses core/default.vert, which instances, skins and morphs. True gives each node an entity
    /// with its own `modelMatrix`, and vertices that are already deformed.
    [[nodiscard]] virtual bool needsOwnEntity() const { return false; }
    /// True for a program's own QMaterial, which is the same for every variant.
    [[nodiscard]] virtual bool ignoresVariants() const { return false; }
    /// True if a pass must be drawn back to front, which keeps nodes from being drawn in one call.
    [[nodiscard]] virtual bool isSorted() const { return false; }
    /// True if completed() gives each corner a vertex of its own, even where the geometry has normals.
    [[nodiscard]] virtual bool unwelds() const { return false; }
    /// True if it draws the views of single PBR values too.
    [[nodiscard]] virtual bool showsChannels() const { return false; }
    /// For the views of the geometry.
    [[nodiscard]] virtual OwnVertices ownVertices() { return {}; }

    /// The geometry, or a copy with attributes that it lacks and the shaders need. It lives as long as the context.
    [[nodiscard]] virtual const Geometry &completed(const Geometry &geometry) { return geometry; }

    /// A new material with no parent. The caller adds the parameters of skinning and morphing, and may delete it
    /// while the binding lives on.
    [[nodiscard]] virtual Qt3DRender::QMaterial *createMaterial(const DrawVariant &variant) = 0;
    /// Takes on new values after an animation step or an edit. Returns false if it cannot, because the change needs
    /// other shaders or states; the binding is then made again.
    [[nodiscard]] virtual bool update(const Material &material) = 0;

    /// The object whose properties a program can set, if there is one.
    [[nodiscard]] virtual Qt3DCore::QNode *propertiesNode() const { return nullptr; }
    /// A new material that has those properties and draws nothing, or null.
    [[nodiscard]] virtual Qt3DRender::QMaterial *createStandIn() const { return nullptr; }
};

/// What a binding is made from.
struct BindingSource {
    RenderContext &context;
    const Material &material; ///< In its present pose. Copy what is needed later.
    int index;                ///< In the asset, or -1 for the default material.
    Qt3DCore::QNode *owner;   ///< The parent for the binding's own nodes; it is deleted after the binding.
};

} // namespace Vitrine

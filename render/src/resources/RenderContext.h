#pragma once

#include "GeometryUpload.h"

#include <Render/SceneNeeds.h>
#include <Vitrine/Pose.h>

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QShaderProgram>

#include <QPointer>

#include <functional>
#include <typeindex>

namespace Vitrine {

/// State that all materials or draws of an asset share.
class SharedState {
public:
    virtual ~SharedState() = default;
};

/// The device resources of one asset, for all its views. Each is made once, and lives as long as the asset is shown.
class RenderContext {
public:
    /// `owner` becomes the parent of all that is cached.
    RenderContext(const Asset &asset, Qt3DCore::QNode *owner) : m_asset(asset), m_owner(owner), m_buffers(owner, true) {
        origin.setParent(owner);
    }

    [[nodiscard]] const Asset &asset() const { return m_asset; }
    [[nodiscard]] Qt3DCore::QNode *owner() const { return m_owner; }

    [[nodiscard]] BufferCache &buffers() { return m_buffers; }
    /// One of the asset's layers.
    [[nodiscard]] Qt3DRender::QLayer *layer(int index);

    /// The texture units that the default vertex shader leaves free.
    [[nodiscard]] int unitsForMaterials();
    /// Null if the texture has no pixels. An image past the device's limit is scaled down, with a warning.
    [[nodiscard]] Qt3DRender::QAbstractTexture *texture(int index, bool srgb);
    /// The image's pixels, decoded now if it holds none, and scaled down in the same way.
    [[nodiscard]] QImage fittedPixels(const Image &image);
    /// The index, past the asset's own, that texture() gives it by.
    int addTexture(Qt3DRender::QAbstractTexture *texture);
    /// The same for a program's own material. addedMaterial() is null for any other index, and once it is deleted.
    int addMaterial(Qt3DRender::QMaterial *material);
    [[nodiscard]] Qt3DRender::QMaterial *addedMaterial(int index) const;
    [[nodiscard]] Qt3DRender::QAbstractTexture *solidTexture(const QColor &color);

    [[nodiscard]] Qt3DRender::QShaderProgram *program(const ShaderSource &vertex, const ShaderSource &fragment,
                                                      const ShaderSource &geometry = {});
    /// The effect that `make` gave for this key.
    [[nodiscard]] Qt3DRender::QEffect *effect(const QByteArray &key,
                                              const std::function<Qt3DRender::QEffect *()> &make);

    /// The one `State`, a SharedState that is constructed from this context.
    template <typename State>
    [[nodiscard]] State &shared() {
        std::unique_ptr<SharedState> &state = m_shared[typeid(State)];
        if (!state)
            state = std::make_unique<State>(*this);
        return static_cast<State &>(*state);
    }

    /// A repeated diagnostic is dropped.
    void report(const Diagnostic &diagnostic);
    [[nodiscard]] const Diagnostics &diagnostics() const { return m_diagnostics; }

    SceneNeeds needs;
    /// The sets that every geometry is drawn with, before those that a material asks for.
    std::vector<int> texCoordSets;
    std::optional<double> shaderTime; ///< See AssetEntity::setShaderTime().
    /// Lets shaders keep seeing the asset's own world when the entity's origin is moved.
    Qt3DRender::QParameter origin{"vitrine_origin", QVector3D()};

private:
    const Asset &m_asset;
    Qt3DCore::QNode *m_owner;
    BufferCache m_buffers;
    std::optional<int> m_unitsForMaterials;
    std::map<int, Qt3DRender::QLayer *> m_layers;
    std::map<std::tuple<int, bool, Filter, Filter, MipFilter, Wrap, Wrap>, Qt3DRender::QAbstractTexture *> m_textures;
    std::vector<QPointer<Qt3DRender::QAbstractTexture>> m_addedTextures;
    QList<QPointer<Qt3DRender::QMaterial>> m_addedMaterials;
    std::map<QRgb, Qt3DRender::QAbstractTexture *> m_solidTextures;
    std::map<std::array<QByteArray, 3>, Qt3DRender::QShaderProgram *> m_programs;
    std::map<QByteArray, Qt3DRender::QEffect *> m_effects;
    std::map<std::type_index, std::unique_ptr<SharedState>> m_shared;
    Diagnostics m_diagnostics;
};

} // namespace Vitrine

#pragma once

#include "DrawResources.h"
#include "resources/Effects.h"

#include <Qt3DRender/QGeometryRenderer>

namespace Vitrine {

/// The Qt3D entity of one DrawCall, which is made again only when more than values change.
class CallEntity {
public:
    CallEntity(Qt3DCore::QEntity *parent, DrawResources &resources) : m_parent(parent), m_resources(resources) {}
    ~CallEntity() { delete m_entity; }
    Q_DISABLE_COPY_MOVE(CallEntity)

    /// `order` is its place in the frame. A call that is `onTop` comes after all other things in the scene.
    void show(const DrawCall &call, const DrawFrame &frame, int order, bool onTop);
    void hide();
    [[nodiscard]] const Diagnostics &diagnostics() const { return m_diagnostics; }

private:
    void update(const DrawCall &call);
    void build(const UserShader &shader, const std::map<QString, QVariant> &values);
    void addBlocks(const UserShader &shader, Parameters &parameters);

    Qt3DCore::QEntity *m_parent;
    DrawResources &m_resources;
    DrawCall m_call;
    bool m_onTop = false;
    QStringList m_assigned;
    Diagnostics m_diagnostics;
    Qt3DCore::QEntity *m_entity = nullptr;
    Qt3DRender::QGeometryRenderer *m_renderer = nullptr;
    std::optional<Parameters> m_parameters;
    std::vector<std::pair<GlslBlock, Qt3DCore::QBuffer *>> m_materialBlocks;
};

} // namespace Vitrine

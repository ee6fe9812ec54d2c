#pragma once

#include <Vitrine/Api.h>

#include <QMatrix4x4>
#include <QPointer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace Vitrine {

class AssetEntity;
class PoseEditor;

/// Carries what a program does to the entity of a node over to the pose: a material among its components draws its
/// mesh, and with another parent or transform, it stands where that puts it.
class VITRINE_API Part : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of the entity, which has its parent and its transform by now.
    Part(PoseEditor &editor, int node, Qt3DCore::QEntity &entity);
    /// Null for an entity that stands for no node.
    [[nodiscard]] static Part *of(const Qt3DCore::QNode *entity);

    [[nodiscard]] const AssetEntity *assetEntity() const;
    [[nodiscard]] bool hasMesh() const;

    /// Looks at the entity's components again.
    void takeMaterial();
    /// One of the file's own, which a material among the components wins over. -1 is none.
    void setFileMaterial(int material);
    /// The QMaterial that draws the mesh, or null.
    [[nodiscard]] Qt3DRender::QMaterial *material() const { return m_material; }
    [[nodiscard]] int fileMaterial() const { return m_fileMaterial; }
    /// Draws the meshes of the node and of those below it once under each matrix. None draws them as they are.
    void setCopies(const std::vector<QMatrix4x4> &matrices);
    /// Gives the entity a shape for Qt3D's picking, and deletes the last.
    void setShape(Qt3DRender::QGeometryRenderer *shape);

private:
    void takePlace();
    void placeShape();

    QPointer<PoseEditor> m_editor;
    int m_node;
    Qt3DCore::QEntity &m_entity;
    const Qt3DCore::QNode *m_home;
    const Qt3DCore::QTransform *m_transform;
    QPointer<Qt3DRender::QMaterial> m_material;
    int m_fileMaterial = -1;
    QPointer<Qt3DRender::QGeometryRenderer> m_shape;
    Qt3DCore::QEntity *m_shapeHolder = nullptr;
    QPointer<Qt3DRender::QMaterial> m_standIn;
    QMetaObject::Connection m_moves;
    QMetaObject::Connection m_weights;
};

} // namespace Vitrine

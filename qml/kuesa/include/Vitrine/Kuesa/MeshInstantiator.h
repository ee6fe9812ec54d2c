#pragma once

#include <Vitrine/AssetReference.h>

#include <QMatrix4x4>

namespace Vitrine::Kuesa {

/// Draws the meshes of a node, and of those below it, many times in one call for each.
class VITRINE_API MeshInstantiator : public Vitrine::SceneMember {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString entityName READ entityName WRITE setEntityName NOTIFY entityNameChanged)
    Q_PROPERTY(int count READ count NOTIFY countChanged)
    /// Qt3D's `Transform`s, one for each copy.
    Q_PROPERTY(QQmlListProperty<QObject> transforms READ transformList)

public:
    explicit MeshInstantiator(Qt3DCore::QNode *parent = nullptr);
    ~MeshInstantiator() override;

    [[nodiscard]] QString entityName() const { return m_entity->name(); }
    void setEntityName(const QString &name) { m_entity->setName(name); }
    /// A count of the copies. With no matrices, the node is drawn once, where it is.
    [[nodiscard]] int count() const { return std::max(int(m_matrices.size()), 1); }

    /// Each moves the node from where it stands in its file's world.
    [[nodiscard]] const std::vector<QMatrix4x4> &transformationMatrices() const { return m_matrices; }
    void setTransformationMatrices(const std::vector<QMatrix4x4> &matrices);

signals:
    void entityNameChanged();
    void countChanged(int count);

private:
    [[nodiscard]] QList<Qt3DCore::QTransform *> transforms() const;
    void setTransforms(const QList<Qt3DCore::QTransform *> &list);
    QQmlListProperty<QObject> transformList();
    void readTransformsLater();
    void show();

    std::unique_ptr<AssetReference> m_entity = std::make_unique<AssetReference>();
    QPointer<Qt3DCore::QNode> m_shown;
    std::vector<QMatrix4x4> m_matrices;
    QList<QPointer<Qt3DCore::QTransform>> m_transforms;
    bool m_readIsDue = false;
};

} // namespace Vitrine::Kuesa

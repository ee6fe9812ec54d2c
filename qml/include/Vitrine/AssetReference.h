#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/AssetCollection.h>

#include <QMetaProperty>
#include <QPointer>

namespace Vitrine {

/// `Asset` in QML: the object of a name in a collection, whenever there is one.
///
///     Asset { id: paint; collection: scene.materials; name: "Paint" }
///     Binding { target: paint.node; property: "baseColorFactor"; value: "teal" }
///
/// A property that is declared on it, and that the node has too, takes the node's value at each load and then
/// stays equal to it. One that the node lacks is reported, unless it is read-only.
class VITRINE_API AssetReference : public Qt3DCore::QNode {
    Q_OBJECT
    QML_NAMED_ELEMENT(Asset)
    Q_PROPERTY(Vitrine::AssetCollection *collection READ collection WRITE setCollection NOTIFY collectionChanged)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged)
    Q_PROPERTY(Qt3DCore::QNode *node READ node NOTIFY nodeChanged)

public:
    explicit AssetReference(Qt3DCore::QNode *parent = nullptr);

    [[nodiscard]] AssetCollection *collection() const { return m_collection; }
    void setCollection(AssetCollection *collection);
    [[nodiscard]] QString name() const { return m_name; }
    void setName(const QString &name);
    [[nodiscard]] Qt3DCore::QNode *node() const { return m_node; }
    /// Whether the name is wrong: the scene has loaded, and does not have it. A warning then says so.
    [[nodiscard]] bool isMissing() const { return m_missing; }

signals:
    void collectionChanged();
    void nameChanged();
    void nodeChanged();
    void missingChanged();

private slots:
    void copyFromNode();
    void copyToNode();

private:
    friend class AnimationPlayer;
    friend class TransformTracker;

    void resolve();
    void checkName();
    void mirrorDeclaredProperties();

    const QObject *m_owner = this; ///< What warnings are about.
    QPointer<AssetCollection> m_collection;
    QString m_name;
    QPointer<Qt3DCore::QNode> m_node;
    QList<std::pair<QMetaProperty, QMetaProperty>>
        m_mirrored; ///< Declared here, and the node's if it has a static one.
    QList<QMetaObject::Connection> m_collectionConnections;
    QList<QMetaObject::Connection> m_nodeConnections;
    bool m_missing = false;
    bool m_copying = false;
};

} // namespace Vitrine

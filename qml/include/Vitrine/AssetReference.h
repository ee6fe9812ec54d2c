#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/AssetCollection.h>
#include <Vitrine/SceneMember.h>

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
class VITRINE_API AssetReference : public Vitrine::SceneMember {
    Q_OBJECT
    QML_NAMED_ELEMENT(Asset)
    Q_PROPERTY(Vitrine::AssetCollection *collection READ collection WRITE setCollection NOTIFY collectionChanged)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged)
    // A variant, so that qmllint lets it be assigned to a camera or to any other type.
    Q_PROPERTY(QVariant node READ nodeVariant NOTIFY nodeChanged)

public:
    explicit AssetReference(Qt3DCore::QNode *parent = nullptr);
    ~AssetReference() override;

    /// If it is never set, it is the first of the scene's that has the name.
    [[nodiscard]] AssetCollection *collection() const { return m_collection; }
    void setCollection(AssetCollection *collection);
    [[nodiscard]] QString name() const { return m_name; }
    void setName(const QString &name);
    [[nodiscard]] Qt3DCore::QNode *node() const { return m_node; }
    /// The object, or null.
    [[nodiscard]] QVariant nodeVariant() const { return QVariant::fromValue(node()); }
    /// Whether the name is wrong: the scene has loaded, and does not have it. A warning then says so.
    [[nodiscard]] bool isMissing() const { return m_missing; }

    /// Has warnings name the object that holds this one.
    void setOwner(const QObject *owner) { m_owner = owner; }

signals:
    void collectionChanged();
    void nameChanged();
    void nodeChanged();
    void missingChanged();

protected:
    /// A declared property that is read-only then sets the node's, and does not follow it.
    void letReadOnlyPropertiesWrite() { m_readOnlyWrites = true; }
    /// In place of a search in all, while no collection is set.
    void setDefaultCollection(AssetCollection *(SceneEntity::*collection)() const);

    void classBegin() override { m_isComplete = false; }
    void componentComplete() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private slots:
    void copyFromNode();
    void copyToNode();

private:
    void useCollection(AssetCollection *collection);
    void chooseCollection();
    void resolve();
    void checkName();
    void mirrorDeclaredProperties();
    [[nodiscard]] QVariant readNode(const char *name) const;
    void writeNode(const QMetaProperty &declared) const;

    const QObject *m_owner = this; ///< What warnings are about.
    QPointer<AssetCollection> m_collection;
    QString m_name;
    QPointer<Qt3DCore::QNode> m_node;
    QList<QMetaProperty> m_mirrored;
    AssetCollection *(SceneEntity::*m_defaultCollection)() const = nullptr;
    QMetaObject::Connection m_sceneConnection;
    QList<QMetaObject::Connection> m_collectionConnections;
    QList<QMetaObject::Connection> m_nodeConnections;
    bool m_missing = false;
    bool m_copying = false;
    bool m_isComplete = true;
    bool m_hasGivenCollection = false;
    bool m_readOnlyWrites = false;
};

} // namespace Vitrine

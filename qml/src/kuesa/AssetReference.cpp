#include <Vitrine/AssetReference.h>

#include "QmlPlace.h"

#include <Vitrine/GLTF2MaterialProperties.h>
#include <Vitrine/SceneEntity.h>

#include <QScopedValueRollback>

namespace Vitrine {
namespace {

void disconnectAll(QList<QMetaObject::Connection> &connections) {
    for (const QMetaObject::Connection &connection : std::exchange(connections, {}))
        QObject::disconnect(connection);
}

QMetaMethod slot(const char *signature) {
    return AssetReference::staticMetaObject.method(AssetReference::staticMetaObject.indexOfSlot(signature));
}

QStringList propertyNames(const QObject &object) {
    QStringList names;
    for (int i = 0; i < object.metaObject()->propertyCount(); ++i)
        names << object.metaObject()->property(i).name();
    return names;
}

SceneEntity *sceneOf(const AssetCollection *collection) {
    return collection ? qobject_cast<SceneEntity *>(collection->parent()) : nullptr;
}

} // namespace

AssetReference::AssetReference(Qt3DCore::QNode *parent) : QNode(parent) {}

void AssetReference::setCollection(AssetCollection *collection) {
    if (std::exchange(m_collection, collection) == collection)
        return;
    disconnectAll(m_collectionConnections);
    if (collection) {
        m_collectionConnections = {connect(collection, &AssetCollection::namesChanged, this, &AssetReference::resolve),
                                   connect(sceneOf(collection), &SceneEntity::loadingChanged, this,
                                           &AssetReference::checkName, Qt::QueuedConnection)};
    }
    emit collectionChanged();
    resolve();
}

void AssetReference::setName(const QString &name) {
    if (std::exchange(m_name, name) == name)
        return;
    emit nameChanged();
    if (std::exchange(m_missing, false))
        emit missingChanged();
    resolve();
}

void AssetReference::resolve() {
    // Later, as the collection and the name may be set one after the other.
    QMetaObject::invokeMethod(this, &AssetReference::checkName, Qt::QueuedConnection);
    QNode *node = m_collection ? m_collection->find(m_name) : nullptr;
    const bool hadNode = !m_nodeConnections.isEmpty();
    if (node == m_node && (node || !hadNode))
        return;
    m_node = node;
    disconnectAll(m_nodeConnections);
    m_mirrored.clear();
    if (node) {
        // The properties of a custom material are made anew when it needs other shaders.
        m_nodeConnections << connect(node, &QObject::destroyed, this, &AssetReference::resolve, Qt::QueuedConnection);
        mirrorDeclaredProperties();
    }
    emit nodeChanged();
}

void AssetReference::checkName() {
    const SceneEntity *scene = sceneOf(m_collection);
    const bool loaded = scene && !scene->isLoading() && scene->hasAssets();
    const bool missing = loaded && !m_name.isEmpty() && !m_collection->contains(m_name);
    if (std::exchange(m_missing, missing) == missing)
        return;
    if (missing) {
        warnAt(m_owner, QString("the scene's %1 have no \"%2\"%3")
                            .arg(m_collection->objectName(), m_name, didYouMean(m_name, m_collection->names())));
    }
    emit missingChanged();
}

void AssetReference::mirrorDeclaredProperties() {
    const QMetaObject *theirs = m_node->metaObject();
    for (int i = staticMetaObject.propertyCount(); i < metaObject()->propertyCount(); ++i) {
        const QMetaProperty declared = metaObject()->property(i);
        const QMetaProperty original = theirs->property(theirs->indexOfProperty(declared.name()));
        // A material type that was loaded at run time has its values by name.
        const auto *described = qobject_cast<GLTF2MaterialProperties *>(m_node);
        if (!original.isValid() && described && described->propertyValue(declared.name()).isValid()) {
            m_nodeConnections << connect(described, &GLTF2MaterialProperties::anyPropertyChanged, this,
                                         &AssetReference::copyFromNode);
        } else if (!original.isValid()) {
            if (declared.isWritable())
                warnAt(this, QString("\"%1\" has no property \"%2\"%3")
                                 .arg(m_name, declared.name(), didYouMean(declared.name(), propertyNames(*m_node))));
            continue;
        }
        m_mirrored.append({declared, original});
        if (original.hasNotifySignal())
            m_nodeConnections << connect(m_node, original.notifySignal(), this, slot("copyFromNode()"));
        if (declared.hasNotifySignal())
            m_nodeConnections << connect(this, declared.notifySignal(), this, slot("copyToNode()"));
    }
    copyFromNode();
}

void AssetReference::copyFromNode() {
    const QScopedValueRollback copying(m_copying, true);
    for (const auto &[declared, original] : QList(m_mirrored)) {
        if (m_node)
            declared.write(this,
                           original.isValid()
                               ? original.read(m_node)
                               : static_cast<GLTF2MaterialProperties *>(m_node.data())->propertyValue(declared.name()));
    }
}

void AssetReference::copyToNode() {
    if (m_copying || !m_node)
        return;
    const int signal = senderSignalIndex();
    for (const auto &[declared, original] : QList(m_mirrored)) {
        if (declared.notifySignalIndex() != signal || !m_node)
            continue;
        if (original.isValid())
            original.write(m_node, declared.read(this));
        else
            static_cast<GLTF2MaterialProperties *>(m_node.data())
                ->setPropertyValue(declared.name(), declared.read(this));
    }
}

} // namespace Vitrine

#include <Vitrine/AssetReference.h>

#include "PropertyChanges.h"

#include <Qml/QmlPlace.h>

#include <Vitrine/GLTF2MaterialProperties.h>
#include <Vitrine/SceneEntity.h>

#include <QEvent>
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

AssetReference::AssetReference(Qt3DCore::QNode *parent) : SceneMember(parent) {
    connect(this, &SceneMember::sceneEntityChanged, this, &AssetReference::chooseCollection);
}

AssetReference::~AssetReference() {
    disconnect(this, nullptr, this, nullptr);
}

void AssetReference::setDefaultCollection(AssetCollection *(SceneEntity::*collection)() const) {
    m_defaultCollection = collection;
    chooseCollection();
}

void AssetReference::componentComplete() {
    SceneMember::componentComplete();
    m_isComplete = true;
    chooseCollection();
}

void AssetReference::chooseCollection() {
    disconnect(m_sceneConnection);
    if (m_hasGivenCollection || !m_isComplete)
        return;
    const SceneEntity *scene = sceneEntity();
    if (!scene || m_defaultCollection)
        return useCollection(scene ? (scene->*m_defaultCollection)() : nullptr);
    m_sceneConnection =
        connect(scene->entities(), &AssetCollection::namesChanged, this, &AssetReference::chooseCollection);
    const auto all = scene->findChildren<AssetCollection *>(Qt::FindDirectChildrenOnly);
    const auto found = std::ranges::find_if(all, [this](const AssetCollection *one) { return one->contains(m_name); });
    useCollection(found == all.end() ? scene->entities() : *found);
}

void AssetReference::setCollection(AssetCollection *collection) {
    m_hasGivenCollection = true;
    useCollection(collection);
}

void AssetReference::useCollection(AssetCollection *collection) {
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
    chooseCollection();
    resolve();
}

void AssetReference::resolve() {
    // Later, as the collection and the name may be set one after the other.
    QMetaObject::invokeMethod(this, &AssetReference::checkName, Qt::QueuedConnection);
    QNode *node = m_collection ? m_collection->find(m_name) : nullptr;
    const bool hadNode = !m_nodeConnections.isEmpty();
    if (node == m_node && (node || !hadNode))
        return;
    if (m_node)
        m_node->removeEventFilter(this);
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
    // A material type that was loaded at run time has its values by name, and a node its extras as dynamic properties.
    const auto *described = qobject_cast<GLTF2MaterialProperties *>(m_node);
    for (int i = firstQmlProperty(*this); i < metaObject()->propertyCount(); ++i) {
        const QMetaProperty declared = metaObject()->property(i);
        const QMetaProperty original = theirs->property(theirs->indexOfProperty(declared.name()));
        if (!original.isValid() && !readNode(declared.name()).isValid()) {
            if (declared.isWritable())
                warnAt(this, QString("\"%1\" has no property \"%2\"%3")
                                 .arg(m_name, declared.name(), didYouMean(declared.name(), propertyNames(*m_node))));
            continue;
        }
        if (!declared.isWritable() && m_readOnlyWrites)
            writeNode(declared);
        m_mirrored << declared;
        if (original.hasNotifySignal())
            m_nodeConnections << connect(m_node, original.notifySignal(), this, slot("copyFromNode()"));
        else if (described)
            m_nodeConnections << connect(described, &GLTF2MaterialProperties::anyPropertyChanged, this,
                                         &AssetReference::copyFromNode);
        else
            m_node->installEventFilter(this);
        if (declared.hasNotifySignal())
            m_nodeConnections << connect(this, declared.notifySignal(), this, slot("copyToNode()"));
    }
    copyFromNode();
}

bool AssetReference::eventFilter(QObject * /*watched*/, QEvent *event) {
    if (event->type() == QEvent::DynamicPropertyChange)
        copyFromNode();
    return false;
}

QVariant AssetReference::readNode(const char *name) const {
    const auto *described = qobject_cast<GLTF2MaterialProperties *>(m_node);
    const QVariant value = m_node->property(name);
    return described && !value.isValid() ? described->propertyValue(name) : value;
}

void AssetReference::writeNode(const QMetaProperty &declared) const {
    auto *described = qobject_cast<GLTF2MaterialProperties *>(m_node);
    if (described && !m_node->property(declared.name()).isValid())
        described->setPropertyValue(declared.name(), declared.read(this));
    else
        m_node->setProperty(declared.name(), declared.read(this));
}

void AssetReference::copyFromNode() {
    const QScopedValueRollback copying(m_copying, true);
    for (const QMetaProperty &declared : QList(m_mirrored)) {
        if (m_node)
            declared.write(this, readNode(declared.name()));
    }
}

void AssetReference::copyToNode() {
    const int signal = senderSignalIndex();
    for (const QMetaProperty &declared : QList(m_mirrored)) {
        if (declared.notifySignalIndex() == signal && m_node && !m_copying)
            writeNode(declared);
    }
}

} // namespace Vitrine

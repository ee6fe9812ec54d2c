#include <Vitrine/Kuesa/MeshInstantiator.h>

#include <Qml/ListProperty.h>
#include <Qml/Part.h>
#include <Render/NodeList.h>

namespace Vitrine::Kuesa {

using Qt3DCore::QTransform;

MeshInstantiator::MeshInstantiator(QNode *parent) : SceneMember(parent) {
    m_entity->setOwner(this);
    const auto useScene = [this] { m_entity->setCollection(sceneEntity() ? sceneEntity()->entities() : nullptr); };
    connect(m_entity.get(), &AssetReference::nameChanged, this, &MeshInstantiator::entityNameChanged);
    connect(m_entity.get(), &AssetReference::nodeChanged, this, &MeshInstantiator::show);
    connect(this, &QNode::enabledChanged, this, &MeshInstantiator::show);
    connect(this, &SceneMember::sceneEntityChanged, this, useScene);
    useScene();
}

MeshInstantiator::~MeshInstantiator() {
    disconnect(this, nullptr, this, nullptr);
    if (Part *part = Part::of(m_shown))
        part->setCopies({});
}

void MeshInstantiator::show() {
    QNode *wanted = isEnabled() ? m_entity->node() : nullptr;
    if (Part *last = Part::of(std::exchange(m_shown, wanted)); last && last != Part::of(wanted))
        last->setCopies({});
    if (Part *part = Part::of(wanted))
        part->setCopies(m_matrices);
}

void MeshInstantiator::setTransformationMatrices(const std::vector<QMatrix4x4> &matrices) {
    const int before = count();
    m_matrices = matrices;
    show();
    if (count() != before)
        emit countChanged(count());
}

QList<QTransform *> MeshInstantiator::transforms() const {
    return living(m_transforms);
}

void MeshInstantiator::setTransforms(const QList<QTransform *> &list) {
    // QML sets a list by adding one item after the other, and there may be thousands.
    if (list.size() != m_transforms.size() + 1) {
        for (const QTransform *transform : transforms())
            transform->disconnect(this);
        m_transforms.clear();
    }
    for (QTransform *transform : list.sliced(m_transforms.size())) {
        m_transforms << transform;
        connect(transform, &QTransform::matrixChanged, this, &MeshInstantiator::readTransformsLater);
        connect(transform, &QObject::destroyed, this, &MeshInstantiator::readTransformsLater);
    }
    readTransformsLater();
}

QQmlListProperty<QObject> MeshInstantiator::transformList() {
    return listProperty<QObject, &MeshInstantiator::transforms, &MeshInstantiator::setTransforms>(this);
}

void MeshInstantiator::readTransformsLater() {
    if (std::exchange(m_readIsDue, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_readIsDue = false;
            m_transforms.removeAll(nullptr);
            std::vector<QMatrix4x4> matrices;
            for (const QTransform *transform : transforms())
                matrices.push_back(transform->matrix());
            setTransformationMatrices(matrices);
        },
        Qt::QueuedConnection);
}

} // namespace Vitrine::Kuesa

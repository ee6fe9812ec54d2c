#include <Vitrine/Kuesa/QuickSceneMaterial.h>

#include "OffscreenItem.h"

#include <Qml/ListProperty.h>
#include <Render/NodeList.h>
#include <Vitrine/GLTF2MaterialProperties.h>

#include <QCoreApplication>
#include <QVector2D>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>
#include <Qt3DRender/QObjectPicker>
#include <Qt3DRender/QPickTriangleEvent>

#include <cstring>

namespace Vitrine::Kuesa {

using namespace Qt3DRender;

namespace {

std::optional<QVector2D> texCoordOf(const QPickEvent &pick) {
    const auto *hit = qobject_cast<const QPickTriangleEvent *>(&pick);
    const auto *mesh = componentOf<QGeometryRenderer>(pick.entity());
    const Qt3DCore::QGeometry *geometry =
        !mesh ? nullptr : (mesh->view() ? mesh->view()->geometry() : mesh->geometry());
    if (!hit || !geometry)
        return std::nullopt;
    for (const Qt3DCore::QAttribute *attribute : geometry->attributes()) {
        if (attribute->name() != Qt3DCore::QAttribute::defaultTextureCoordinateAttributeName() ||
            attribute->vertexBaseType() != Qt3DCore::QAttribute::Float)
            continue;
        const QByteArray bytes = attribute->buffer()->data();
        const auto at = [&](size_t vertex) {
            std::array<float, 2> uv{};
            const size_t offset =
                attribute->byteOffset() + vertex * std::max<size_t>(attribute->byteStride(), sizeof uv);
            if (offset + sizeof uv <= size_t(bytes.size()))
                std::memcpy(uv.data(), bytes.constData() + offset, sizeof uv);
            return QVector2D(uv[0], uv[1]);
        };
        return at(hit->vertex1Index()) * hit->uvw().x() + at(hit->vertex2Index()) * hit->uvw().y() +
               at(hit->vertex3Index()) * hit->uvw().z();
    }
    return std::nullopt;
}

} // namespace

QuickSceneMaterial::QuickSceneMaterial(QNode *parent) : MaterialAsset(parent), m_texture(new OffscreenItem) {
    m_texture->setParent(this);
    const auto resize = [this] { m_texture->resize({m_width, m_height}); };
    connect(this, &QuickSceneMaterial::widthChanged, this, resize);
    connect(this, &QuickSceneMaterial::heightChanged, this, resize);
    connect(this, &QuickSceneMaterial::mouseEnabledChanged, this, &QuickSceneMaterial::usePickers);
    connect(this, &AssetReference::nodeChanged, this, &QuickSceneMaterial::useNode);
    resize();
}

QuickSceneMaterial::~QuickSceneMaterial() {
    disconnect(this, nullptr, this, nullptr);
}

void QuickSceneMaterial::setItem(QQuickItem *value) {
    if (m_item == value)
        return;
    if (m_item)
        m_item->setParentItem(nullptr);
    m_item = value;
    if (value)
        value->setParentItem(m_texture->window().contentItem());
    emit itemChanged();
}

void QuickSceneMaterial::useNode() {
    const QVariant texture = QVariant::fromValue<QAbstractTexture *>(m_texture);
    if (auto *custom = qobject_cast<GLTF2MaterialProperties *>(node())) {
        // Such a material's shaders decode sRGB themselves.
        m_texture->setFormat(QAbstractTexture::RGBA8_UNorm);
        if (!custom->setPropertyValue("diffuseMap", texture) && !custom->setPropertyValue("baseColorMap", texture))
            warnAt(this, QString(R"("%1" has no "diffuseMap" and no "baseColorMap")").arg(name()));
    } else if (node()) {
        m_texture->setFormat(QAbstractTexture::SRGB8_Alpha8);
        node()->setProperty("baseColorMap", texture);
    }
}

QList<Qt3DCore::QEntity *> QuickSceneMaterial::entities() const {
    return living(m_entities);
}

void QuickSceneMaterial::setEntities(const QList<Qt3DCore::QEntity *> &entities) {
    m_entities = {entities.begin(), entities.end()};
    usePickers();
}

QQmlListProperty<QObject> QuickSceneMaterial::entityList() {
    return listProperty<QObject, &QuickSceneMaterial::entities, &QuickSceneMaterial::setEntities>(this);
}

void QuickSceneMaterial::usePickers() {
    m_pickers.reset();
    if (!m_mouseEnabled)
        return;
    m_pickers = std::make_unique<QNode>(this);
    for (Qt3DCore::QEntity *entity : entities()) {
        auto *picker = componentOf<QObjectPicker>(entity);
        if (!picker) {
            picker = new QObjectPicker(m_pickers.get());
            picker->setDragEnabled(true);
            entity->addComponent(picker);
        }
        for (const auto &[signal, type] : {std::pair(&QObjectPicker::pressed, QEvent::MouseButtonPress),
                                           {&QObjectPicker::moved, QEvent::MouseMove},
                                           {&QObjectPicker::released, QEvent::MouseButtonRelease}})
            connect(picker, signal, m_pickers.get(),
                    [this, type = type](const QPickEvent *pick) { forward(type, *pick); });
    }
}

void QuickSceneMaterial::forward(QEvent::Type type, const QPickEvent &pick) {
    const std::optional<QVector2D> uv = texCoordOf(pick);
    // A button that is let go beside the entity must still be let go in the item.
    if (!uv && type != QEvent::MouseButtonRelease)
        return;
    const QPointF place = uv ? QPointF(uv->x() * double(m_width), (1.0 - uv->y()) * m_height) : QPointF(-1, -1);
    QMouseEvent event(type, place, place, place, Qt::MouseButton(pick.button()),
                      Qt::MouseButtons::fromInt(pick.buttons()), Qt::KeyboardModifiers::fromInt(pick.modifiers()));
    QCoreApplication::sendEvent(&m_texture->window(), &event);
}

} // namespace Vitrine::Kuesa

#pragma once

#include <Vitrine/AssignProperty.h>
#include <Vitrine/Kuesa/Assets.h>

#include <QQuickItem>
#include <Qt3DRender/QPickEvent>

namespace Vitrine::Kuesa {

class OffscreenItem;

/// Shows an item as the `diffuseMap` of a material, or else as its `baseColorMap`. As in Kuesa, glTF's texture
/// coordinates show the item upside down.
class VITRINE_API QuickSceneMaterial : public Vitrine::Kuesa::MaterialAsset {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int width READ width WRITE setWidth NOTIFY widthChanged)
    Q_PROPERTY(int height READ height WRITE setHeight NOTIFY heightChanged)
    Q_PROPERTY(bool mouseEnabled READ mouseEnabled WRITE setMouseEnabled NOTIFY mouseEnabledChanged)
    Q_PROPERTY(QQuickItem *item READ item WRITE setItem NOTIFY itemChanged)
    /// Those that are drawn with the material.
    Q_PROPERTY(QQmlListProperty<QObject> entities READ entityList)
    Q_CLASSINFO("DefaultProperty", "item")

public:
    explicit QuickSceneMaterial(Qt3DCore::QNode *parent = nullptr);
    ~QuickSceneMaterial() override;

    /// Of the texture, in pixels.
    [[nodiscard]] int width() const { return m_width; }
    void setWidth(int value) { assignProperty(this, m_width, value, &QuickSceneMaterial::widthChanged); }
    /// Of the texture, in pixels.
    [[nodiscard]] int height() const { return m_height; }
    void setHeight(int value) { assignProperty(this, m_height, value, &QuickSceneMaterial::heightChanged); }
    /// Hands the item the mouse events that fall on `entities`.
    [[nodiscard]] bool mouseEnabled() const { return m_mouseEnabled; }
    void setMouseEnabled(bool value) {
        assignProperty(this, m_mouseEnabled, value, &QuickSceneMaterial::mouseEnabledChanged);
    }
    [[nodiscard]] QQuickItem *item() const { return m_item; }
    void setItem(QQuickItem *value);
    [[nodiscard]] QList<Qt3DCore::QEntity *> entities() const;
    void setEntities(const QList<Qt3DCore::QEntity *> &entities);

signals:
    void widthChanged();
    void heightChanged();
    void mouseEnabledChanged();
    void itemChanged();

private:
    QQmlListProperty<QObject> entityList();
    void useNode();
    void usePickers();
    void forward(QEvent::Type type, const Qt3DRender::QPickEvent &pick);

    OffscreenItem *m_texture;
    QPointer<QQuickItem> m_item;
    QList<QPointer<Qt3DCore::QEntity>> m_entities;
    std::unique_ptr<Qt3DCore::QNode> m_pickers;
    int m_width = 512;
    int m_height = 512;
    bool m_mouseEnabled = false;
};

} // namespace Vitrine::Kuesa

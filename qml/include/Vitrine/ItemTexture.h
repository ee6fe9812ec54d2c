#pragma once

#include <Vitrine/Api.h>

#include <Qt3DRender/QTexture>

#include <QQuickItem>

namespace Vitrine {

/// A picture of a Qt Quick item, as a colour map for a material. The item must be in a window, and may be invisible.
///
///     ItemTexture { id: dial; item: speedometer; live: true }
///     Binding { target: screen.node; property: "baseColorMap"; value: dial }
class VITRINE_API ItemTexture : public Qt3DRender::QTexture2D {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickItem *item READ item WRITE setItem NOTIFY itemChanged)
    Q_PROPERTY(bool live READ isLive WRITE setLive NOTIFY liveChanged)

public:
    explicit ItemTexture(Qt3DCore::QNode *parent = nullptr);
    ~ItemTexture() override;

    [[nodiscard]] QQuickItem *item() const;
    void setItem(QQuickItem *item);
    /// Takes a picture in every frame, through main memory. Off, it takes one at first and one for each refresh().
    [[nodiscard]] bool isLive() const;
    void setLive(bool on);

public slots:
    void refresh();

signals:
    void itemChanged();
    void liveChanged();

protected:
    /// Its top row is at v = 0.
    void show(const QImage &image);

private:
    void watchWindow();
    void grab();

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine

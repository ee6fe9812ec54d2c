#include <Vitrine/ItemTexture.h>

#include <Render/SrgbMipmaps.h>

#include <Qt3DRender/QPaintedTextureImage>

#include <QPainter>
#include <QQuickItemGrabResult>
#include <QQuickWindow>

#include <bit>

namespace Vitrine {
namespace {

class HeldImage : public Qt3DRender::QPaintedTextureImage {
public:
    void show(const QImage &image) {
        if (image == m_image)
            return;
        m_image = image;
        m_image.setDevicePixelRatio(1);
        setSize(image.size());
        update();
        // That emits no signal. A view that draws on demand hears of this at once.
        setProperty("imageKey", image.cacheKey());
    }

protected:
    void paint(QPainter *painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(QRect(QPoint(), size()), m_image);
    }

private:
    QImage m_image;
};

} // namespace

struct ItemTexture::Private {
    QPointer<QQuickItem> item;
    bool live = false;
    bool stale = false;
    std::vector<std::unique_ptr<HeldImage>> levels;
    QSharedPointer<QQuickItemGrabResult> grab;
    QMetaObject::Connection frames;
};

ItemTexture::ItemTexture(Qt3DCore::QNode *parent) : QTexture2D(parent), d(std::make_unique<Private>()) {
    setFormat(SRGB8_Alpha8);
    setGenerateMipMaps(!Workaround::skipsSrgbMipmaps());
    setMinificationFilter(LinearMipMapLinear);
    setMagnificationFilter(Linear);
    QImage blank(1, 1, QImage::Format_RGBA8888);
    blank.fill(Qt::transparent);
    show(blank);
}

ItemTexture::~ItemTexture() = default;

void ItemTexture::show(const QImage &image) {
    d->levels.resize(generateMipMaps() ? 1 : std::bit_width(unsigned(std::max(image.width(), image.height()))));
    QImage pixels = image;
    for (size_t index = 0; index < d->levels.size(); ++index) {
        if (index > 0)
            pixels = pixels.scaled(std::max(pixels.width() / 2, 1), std::max(pixels.height() / 2, 1),
                                   Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        std::unique_ptr<HeldImage> &level = d->levels[index];
        if (!level) {
            level = std::make_unique<HeldImage>();
            level->setMipLevel(int(index));
        }
        level->show(pixels);
        addTextureImage(level.get());
    }
}

QQuickItem *ItemTexture::item() const {
    return d->item;
}

void ItemTexture::setItem(QQuickItem *item) {
    if (d->item == item)
        return;
    if (d->item)
        d->item->disconnect(this);
    d->item = item;
    if (item) {
        connect(item, &QQuickItem::windowChanged, this, &ItemTexture::watchWindow);
        connect(item, &QQuickItem::widthChanged, this, &ItemTexture::refresh);
        connect(item, &QQuickItem::heightChanged, this, &ItemTexture::refresh);
    }
    watchWindow();
    emit itemChanged();
}

bool ItemTexture::isLive() const {
    return d->live;
}

void ItemTexture::setLive(bool on) {
    if (std::exchange(d->live, on) == on)
        return;
    refresh();
    emit liveChanged();
}

void ItemTexture::watchWindow() {
    disconnect(d->frames);
    d->grab.reset();
    if (d->item && d->item->window())
        d->frames = connect(d->item->window(), &QQuickWindow::afterAnimating, this, &ItemTexture::grab);
    refresh();
}

void ItemTexture::refresh() {
    d->stale = true;
    if (d->item && d->item->window())
        d->item->window()->update();
}

void ItemTexture::grab() {
    if (!(d->stale || d->live) || d->grab || !d->item || d->item->width() < 1 || d->item->height() < 1)
        return;
    d->grab = d->item->grabToImage();
    if (!d->grab)
        return;
    d->stale = false;
    // Queued, as this ends the life of the sender.
    connect(
        d->grab.data(), &QQuickItemGrabResult::ready, this,
        [this] {
            if (d->grab && !d->grab->image().isNull())
                show(std::exchange(d->grab, {})->image());
        },
        Qt::QueuedConnection);
}

} // namespace Vitrine

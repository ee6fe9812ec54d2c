#include <Qml/QmlPlace.h>

#include <Vitrine/AssetLoad.h>
#include <Vitrine/ImageDecoding.h>
#include <Vitrine/SceneTexture.h>

#include <QCache>
#include <QDateTime>
#include <QFileInfo>

namespace Vitrine {

namespace {

constexpr size_t cubeFaces = 6;

/// Many sprites name one file, so the last images are kept. Throws InputError.
QImage readImage(const QString &path, Diagnostics &warnings) {
    constexpr qsizetype keptBytes = 64 << 20;
    static QCache<QString, QImage> kept(keptBytes);
    const QFileInfo file(path);
    const QString key = QString("%1 %2 ").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size()) + path;
    if (const QImage *found = kept.object(key))
        return *found;

    // Read first: GCC 12 destroys a nested member twice if a later initializer throws.
    const Bytes encoded = readFile(path);
    Image image{.name = path, .place = {path}, .encoded = encoded};
    const Diagnostics problems = decodeImage(image);
    if (image.pixels.isNull())
        throw InputError{{path}, problems.empty() ? "this is not an image" : problems.front().cause};
    warnings.insert(warnings.end(), problems.begin(), problems.end());
    kept.insert(key, new QImage(image.pixels), image.pixels.sizeInBytes());
    return image.pixels;
}

bool alike(const DrawTexture &a, const DrawTexture &b) {
    return a.sampler == b.sampler && a.srgb == b.srgb &&
           std::ranges::equal(a.images, b.images, {}, &QImage::cacheKey, &QImage::cacheKey);
}

std::shared_ptr<const DrawTexture> shared(DrawTexture wanted) {
    static std::vector<std::weak_ptr<const DrawTexture>> all;
    std::erase_if(all, [](const auto &texture) { return texture.expired(); });
    for (const auto &texture : all) {
        if (alike(*texture.lock(), wanted))
            return texture.lock();
    }
    auto made = std::make_shared<const DrawTexture>(std::move(wanted));
    all.push_back(made);
    return made;
}

} // namespace

void SceneTexture::setSources(const QList<QUrl> &urls) {
    if (std::exchange(m_sources, urls) == urls)
        return;
    m_diagnostics.clear();
    std::vector<QImage> images;
    try {
        for (const QUrl &url : urls)
            images.push_back(readImage(toPath(resolvedUrl(this, url)), m_diagnostics));
    } catch (const InputError &error) {
        m_diagnostics.push_back(error.diagnostic());
        images.clear();
    }
    take(std::move(images));
}

void SceneTexture::setImages(std::vector<QImage> images) {
    m_sources.clear();
    m_diagnostics.clear();
    take(std::move(images));
}

void SceneTexture::take(std::vector<QImage> images) {
    QString fault;
    const auto fitsCube = [&](const QImage &face) { return face.size() == QSize(1, 1) * images.front().width(); };
    if (images.size() > 1 && images.size() != cubeFaces)
        fault = QString("a texture is one image or the six faces of a cube, not %1 images").arg(images.size());
    else if (std::ranges::any_of(images, &QImage::isNull))
        fault = "an image of the texture is empty";
    else if (images.size() > 1 && !std::ranges::all_of(images, fitsCube))
        fault = "the faces of a cube must be squares of one size";
    if (!fault.isEmpty()) {
        m_diagnostics.push_back({Severity::Error, placeOf(this), fault});
        images.clear();
    }
    m_images = std::move(images);
    emit imagesChanged();
}

std::shared_ptr<const DrawTexture> SceneTexture::drawTexture() const {
    const Wrap wrap = m_repeat ? Wrap::Repeat : Wrap::ClampToEdge;
    DrawTexture wanted{m_images,
                       {m_smooth ? Filter::Linear : Filter::Nearest, Filter::Linear,
                        m_mipmap ? MipFilter::Linear : MipFilter::None, wrap, wrap},
                       m_srgb};
    if (m_images.empty())
        m_drawn.reset();
    else if (!m_drawn || !alike(*m_drawn, wanted))
        m_drawn = shared(std::move(wanted));
    return m_drawn;
}

} // namespace Vitrine

#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/AssignProperty.h>
#include <Vitrine/DrawList.h>

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace Vitrine {

/// An image, with v = 0 at its bottom, or a cube map.
class VITRINE_API SceneTexture : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY imagesChanged)
    Q_PROPERTY(QList<QUrl> sources READ sources WRITE setSources NOTIFY imagesChanged)
    Q_PROPERTY(QSize size READ size NOTIFY imagesChanged)
    Q_PROPERTY(Type type READ type WRITE setType NOTIFY typeChanged)
    Q_PROPERTY(bool smooth READ smooth WRITE setSmooth NOTIFY smoothChanged)
    Q_PROPERTY(bool mipmap READ mipmap WRITE setMipmap NOTIFY mipmapChanged)
    Q_PROPERTY(bool repeat READ repeat WRITE setRepeat NOTIFY repeatChanged)
    Q_PROPERTY(bool srgb READ srgb WRITE setSrgb NOTIFY srgbChanged)

public:
    enum Type {
        Unknown,
        Diffuse,
        Detail,
        Normal,
        Specular,
        Additional1,
        Additional2,
        Additional3,
        Additional4,
        CubeMap
    };
    Q_ENUM(Type)

    using QObject::QObject;

    /// Setting it reads the file.
    [[nodiscard]] QUrl source() const { return m_sources.value(0); }
    void setSource(const QUrl &url) { setSources(url.isEmpty() ? QList<QUrl>() : QList{url}); }
    /// One image, or the six faces of a cube map: +X, -X, +Y, -Y, +Z, -Z.
    [[nodiscard]] QList<QUrl> sources() const { return m_sources; }
    void setSources(const QList<QUrl> &urls);
    /// In place of files.
    void setImages(std::vector<QImage> images);
    /// In pixels.
    [[nodiscard]] QSize size() const { return m_images.empty() ? QSize(0, 0) : m_images.front().size(); }
    [[nodiscard]] bool isCube() const { return m_images.size() > 1; }

    /// Chooses the sampler. Six faces are a CubeMap whatever this is.
    [[nodiscard]] Type type() const { return m_type; }
    void setType(Type type) { assignProperty(this, m_type, type, &SceneTexture::typeChanged); }
    /// Off, it is magnified with the nearest texel.
    [[nodiscard]] bool smooth() const { return m_smooth; }
    void setSmooth(bool smooth) { assignProperty(this, m_smooth, smooth, &SceneTexture::smoothChanged); }
    [[nodiscard]] bool mipmap() const { return m_mipmap; }
    void setMipmap(bool mipmap) { assignProperty(this, m_mipmap, mipmap, &SceneTexture::mipmapChanged); }
    /// Off, it is clamped to its edge.
    [[nodiscard]] bool repeat() const { return m_repeat; }
    void setRepeat(bool repeat) { assignProperty(this, m_repeat, repeat, &SceneTexture::repeatChanged); }
    /// As in OpenRender, texels are decoded from sRGB and never encoded again. Off, they are shown as stored.
    [[nodiscard]] bool srgb() const { return m_srgb; }
    void setSrgb(bool srgb) { assignProperty(this, m_srgb, srgb, &SceneTexture::srgbChanged); }

    /// Why it has no image, if it should have.
    [[nodiscard]] Diagnostics diagnostics() const { return m_diagnostics; }
    /// Null with no image. Textures that are alike share it.
    [[nodiscard]] std::shared_ptr<const DrawTexture> drawTexture() const;

signals:
    void imagesChanged();
    void typeChanged();
    void smoothChanged();
    void mipmapChanged();
    void repeatChanged();
    void srgbChanged();

private:
    void take(std::vector<QImage> images);

    QList<QUrl> m_sources;
    std::vector<QImage> m_images;
    Diagnostics m_diagnostics;
    mutable std::shared_ptr<const DrawTexture> m_drawn;
    Type m_type = Unknown;
    bool m_smooth = true;
    bool m_mipmap = false;
    bool m_repeat = true;
    bool m_srgb = true;
};

} // namespace Vitrine

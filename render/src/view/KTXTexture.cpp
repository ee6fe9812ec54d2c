#include <Vitrine/KTXTexture.h>

#include "TextureFile.h"
#include "resources/Textures.h"

#include <Render/RenderView.h>
#include <Vitrine/Files.h>

#include <Qt3DRender/QEnvironmentLight>

namespace Vitrine {
namespace {

/// Empty for a cube map.
std::vector<Pixels> levelsOf(const TextureFile &file) {
    std::vector<Pixels> levels;
    for (int level = 0; file.faces == 1 && level < std::ssize(file.images); ++level)
        levels.push_back({file.images[level],
                          {file.sizeOfLevel(level), 1},
                          QOpenGLTexture::TextureFormat(file.format.internal),
                          QOpenGLTexture::PixelFormat(file.format.layout),
                          QOpenGLTexture::PixelType(file.format.type)});
    return levels;
}

} // namespace

KTXTexture::KTXTexture(Qt3DCore::QNode *parent) : QTexture2D(parent) {
    setMagnificationFilter(Linear);
    setMinificationFilter(LinearMipMapLinear);
}

void KTXTexture::setSource(const QUrl &source) {
    if (std::exchange(m_source, source) == source)
        return;
    std::vector<Pixels> levels;
    try {
        const QString path = toPath(RenderView::resolved(this, source));
        if (!source.isEmpty())
            levels = levelsOf(TextureFile::read(path, readFile(path)));
        // By then, the light has taken it.
        QMetaObject::invokeMethod(
            this,
            [this, path, isCube = levels.empty() && !source.isEmpty()] {
                if (isCube && !qobject_cast<Qt3DRender::QEnvironmentLight *>(parent()))
                    qWarning().noquote() << toText(Diagnostic{
                        Severity::Warning, {path}, "a cube map in a KTXTexture serves only an EnvironmentLight"});
            },
            Qt::QueuedConnection);
    } catch (const InputError &error) {
        qWarning().noquote() << toText(error.diagnostic());
    }
    if (levels.empty())
        levels.push_back({Bytes(QByteArray(4, '\xFF'))});

    qDeleteAll(textureImages());
    setFormat(TextureFormat(levels.front().format));
    setSize(levels.front().size.x, levels.front().size.y);
    for (int level = 0; level < std::ssize(levels); ++level) {
        auto *image = new MemoryImage(levels[level]);
        image->setMipLevel(level);
        addTextureImage(image);
    }
    emit sourceChanged();
}

} // namespace Vitrine

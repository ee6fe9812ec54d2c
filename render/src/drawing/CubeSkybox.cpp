#include <Vitrine/CubeSkybox.h>

#include "resources/Effects.h"
#include "resources/FullScreen.h"
#include "resources/Shaders.h"
#include "resources/Textures.h"

#include <Vitrine/Files.h>
#include <Vitrine/ImageDecoding.h>

#include <QFileInfo>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

bool holdsLinearLight(QAbstractTexture::TextureFormat format) {
    static constexpr std::array formats{QAbstractTexture::RGB16F,   QAbstractTexture::RGBA16F,
                                        QAbstractTexture::RGB32F,   QAbstractTexture::RGBA32F,
                                        QAbstractTexture::RG11B10F, QAbstractTexture::RGB9E5};
    return std::ranges::count(formats, format) > 0;
}

/// Throws InputError.
QAbstractTexture *readFaces(const QString &base, const QString &extension) {
    auto cube = std::make_unique<QTextureCubeMap>();
    int face = QAbstractTexture::CubeMapPositiveX;
    int side = 0;
    for (const char *suffix : {"_posx", "_negx", "_posy", "_negy", "_posz", "_negz"}) {
        Image image;
        image.place.file = image.name = base + suffix + extension;
        image.encoded = readFile(image.name);
        if (const Diagnostics problems = decodeImage(image); image.pixels.isNull())
            throw InputError{image.place, problems.empty() ? "this is not an image" : problems.front().cause};
        side = side > 0 ? side : image.pixels.width();
        if (image.pixels.size() != QSize(side, side))
            throw InputError{image.place, "the faces of a skybox must be squares of one size"};
        const Pixels pixels = Pixels::fromImage(image.pixels);
        cube->setFormat(QAbstractTexture::TextureFormat(pixels.format));
        auto *part = new MemoryImage(pixels);
        part->setFace(QAbstractTexture::CubeMapFace(face++));
        cube->addTextureImage(part);
    }
    cube->setSize(side, side);
    return cube.release();
}

/// Throws InputError.
QAbstractTexture *readContainer(const QString &path) {
    if (!QFileInfo(path).isFile())
        throw InputError{{path}, "there is no such file"};
    auto *loader = new QTextureLoader;
    loader->setMirrored(false);
    loader->setSource(toUrl(path));
    return loader;
}

} // namespace

struct CubeSkybox::Private {
    QString baseName;
    QString extension = ".png";
    bool loadIsDue = false;
    QEntity *sky = nullptr;
};

CubeSkybox::CubeSkybox(Qt3DCore::QNode *parent) : QEntity(parent), d(std::make_unique<Private>()) {}

CubeSkybox::~CubeSkybox() = default;

QString CubeSkybox::baseName() const {
    return d->baseName;
}

void CubeSkybox::setBaseName(const QString &name) {
    if (std::exchange(d->baseName, name) == name)
        return;
    loadLater();
    emit baseNameChanged();
}

QString CubeSkybox::extension() const {
    return d->extension;
}

void CubeSkybox::setExtension(const QString &extension) {
    if (std::exchange(d->extension, extension) == extension)
        return;
    loadLater();
    emit extensionChanged();
}

/// The name and the extension are set one after the other.
void CubeSkybox::loadLater() {
    if (!std::exchange(d->loadIsDue, true))
        QMetaObject::invokeMethod(this, &CubeSkybox::load, Qt::QueuedConnection);
}

void CubeSkybox::load() {
    d->loadIsDue = false;
    delete std::exchange(d->sky, nullptr);
    if (d->baseName.isEmpty())
        return;

    QAbstractTexture *cube = nullptr;
    try {
        const QString base = toPath(d->baseName);
        const bool oneFile = QStringList{".dds", ".ktx"}.contains(d->extension, Qt::CaseInsensitive);
        cube = oneFile ? readContainer(base + d->extension) : readFaces(base, d->extension);
    } catch (const InputError &error) {
        qWarning().noquote() << toText(error.diagnostic());
        return;
    }
    applySampler(cube, {.mipFilter = MipFilter::None, .wrapU = Wrap::ClampToEdge, .wrapV = Wrap::ClampToEdge});

    auto *material = new QMaterial;
    QShaderProgram *program = makeProgram(builtInShader("skybox/skybox.vert"), builtInShader("skybox/skybox.frag"));
    material->setEffect(makeEffect({makePass(Stage::background, program, {.writesDepth = false})}));
    material->addParameter(new QParameter("skyCube", cube));
    auto *linear = new QParameter("skyIsLinear", holdsLinearLight(cube->format()));
    material->addParameter(linear);
    connect(cube, &QAbstractTexture::formatChanged, linear,
            [linear](QAbstractTexture::TextureFormat format) { linear->setValue(holdsLinearLight(format)); });
    d->sky = makeFullScreenEntity(material);
    d->sky->setParent(this);
}

} // namespace Vitrine

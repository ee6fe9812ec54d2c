#include "EnvironmentLight.h"

#include "BakedLighting.h"
#include "EnvironmentFile.h"
#include "Panorama.h"
#include "Textures.h"

#include <Render/NodeTree.h>
#include <Vitrine/Files.h>

#include <QFileInfo>
#include <QMatrix3x3>
#include <QPointer>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <mutex>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

constexpr int maxBackdropHeight = 2048;
constexpr Sampler clamped{.mipFilter = MipFilter::None, .wrapU = Wrap::ClampToEdge, .wrapV = Wrap::ClampToEdge};

Pixels radiancePixels(Bytes texels, int width, int height) {
    return {std::move(texels),
            {width, height, 1},
            QOpenGLTexture::RGB9E5,
            QOpenGLTexture::RGB,
            QOpenGLTexture::UInt32_RGB9_E5};
}

QAbstractTexture *makeCubeTexture(const CubeMap &cube) {
    auto *texture = new QTextureCubeMap;
    texture->setFormat(QAbstractTexture::RGB9E5);
    texture->setSize(cube.layout.size, cube.layout.size);
    applySampler(texture, clamped);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    for (int level = 0; level < cube.layout.levels; ++level) {
        for (int face = 0; face < cubeFaces; ++face) {
            const int size = cube.layout.size >> level;
            auto *image = new MemoryImage(radiancePixels(cube.face(level, face), size, size));
            image->setMipLevel(level);
            image->setFace(QAbstractTexture::CubeMapFace(QAbstractTexture::CubeMapPositiveX + face));
            texture->addTextureImage(image);
        }
    }
    return texture;
}

Pixels readBackdrop(const QString &path) {
    const QImage image = readPanorama(path);
    const Panorama panorama(image, std::min(image.height(), maxBackdropHeight));
    std::vector<uint32_t> texels;
    texels.reserve(size_t(panorama.width()) * panorama.height());
    for (int y = 0; y < panorama.height(); ++y) {
        for (int x = 0; x < panorama.width(); ++x)
            texels.push_back(packRadiance(panorama.at(x, y)));
    }
    return radiancePixels(Bytes::fromVector(std::move(texels)), panorama.width(), panorama.height());
}

} // namespace

EnvironmentLight::Source EnvironmentLight::Source::of(const QUrl &url) {
    const QFileInfo file(toPath(url));
    return url.isEmpty() ? Source() : Source{file.filePath(), file.lastModified(), file.size()};
}

struct EnvironmentLight::Prepared {
    Source source;
    Environment environment;
    Pixels backdrop;

    static inline std::mutex mutex;
    static inline std::shared_ptr<const Prepared> last;

    static std::shared_ptr<const Prepared> find(const Source &source) {
        const std::scoped_lock lock(mutex);
        return last && last->source == source ? last : nullptr;
    }
};

Diagnostics EnvironmentLight::prepare(const QUrl &url) {
    const Source source = Source::of(url);
    if (source.path.isEmpty() || Prepared::find(source))
        return {};
    try {
        Prepared prepared{source, loadEnvironment(source.path), readBackdrop(source.path)};
        const std::scoped_lock lock(Prepared::mutex);
        Prepared::last = std::make_shared<const Prepared>(std::move(prepared));
        return {};
    } catch (const InputError &error) {
        return {error.diagnostic()};
    }
}

/// One environment on the device.
struct EnvironmentLight::Loaded {
    Loaded(Source file, Qt3DCore::QNode *top) : source(std::move(file)) {
        Environment environment = studioEnvironment();
        try {
            if (const auto prepared = Prepared::find(source))
                environment = prepared->environment;
            else if (!source.path.isEmpty())
                environment = loadEnvironment(source.path);
            if (!source.irradiance.isEmpty())
                environment = withIrradiance(environment, source.irradiance);
        } catch (const InputError &error) {
            diagnostics.push_back(error.diagnostic());
        }
        dominantLight = environment.dominantLight;
        gradient = environment.gradient;
        cube = owned(makeCubeTexture(environment.specular));
        table = owned(makeTexture({albedoTable(),
                                   {albedoTableSize, albedoTableSize, 1},
                                   QOpenGLTexture::RGBA32F,
                                   QOpenGLTexture::RGBA,
                                   QOpenGLTexture::Float32},
                                  clamped));
        panorama = owned(makeSolidTexture(Qt::black));
        markInternal(owner);
        owner->setParent(top);
    }
    ~Loaded() { delete owner; }
    Q_DISABLE_COPY_MOVE(Loaded)

    static std::shared_ptr<Loaded> get(const Source &source, Qt3DCore::QNode *top) {
        static std::vector<std::weak_ptr<Loaded>> all;
        std::erase_if(all, [](const auto &one) { return one.expired(); });
        for (const std::weak_ptr<Loaded> &one : all) {
            if (std::shared_ptr<Loaded> loaded = one.lock(); loaded->is(source, top))
                return loaded;
        }
        auto made = std::make_shared<Loaded>(source, top);
        all.push_back(made);
        return made;
    }

    [[nodiscard]] bool is(const Source &file, const Qt3DCore::QNode *top) const {
        return source == file && owner && owner->parentNode() == top;
    }

    QAbstractTexture *owned(QAbstractTexture *texture) const {
        texture->setParent(owner);
        return texture;
    }

    void loadPanorama() {
        try {
            const auto prepared = Prepared::find(source);
            panorama = owned(makeTexture(prepared ? prepared->backdrop : readBackdrop(source.path),
                                         {.mipFilter = MipFilter::None, .wrapV = Wrap::ClampToEdge}));
            hasPanorama = true;
        } catch (const InputError &error) {
            diagnostics.push_back(error.diagnostic());
        }
    }

    Source source;
    QPointer<Qt3DCore::QNode> owner = new Qt3DCore::QNode;
    QAbstractTexture *cube = nullptr;
    QAbstractTexture *table = nullptr;
    QAbstractTexture *panorama = nullptr;
    bool hasPanorama = false;
    SkyGradient gradient;
    DominantLight dominantLight;
    Diagnostics diagnostics;
};

EnvironmentLight::EnvironmentLight(Parameters &parameters) : m_parameters(parameters) {
    for (const char *name : {"environmentSpecularCube", "environmentPanorama", "lobeAlbedoTable"})
        m_parameters.set(name, QVariant());
    update({}, {}, false, nullptr);
}

Diagnostics EnvironmentLight::diagnostics() const {
    return m_loaded ? m_loaded->diagnostics : Diagnostics();
}

void EnvironmentLight::update(const Look &look, const QUrl &irradiance, bool lightsMaterials, Qt3DCore::QNode *top) {
    Source source = Source::of(look.environment);
    source.irradiance = irradiance.isEmpty() ? QString() : toPath(irradiance);
    // The last one goes after the parameters have let go of its textures.
    const std::shared_ptr<Loaded> last = m_loaded;
    if (last ? !last->is(source, top) : lightsMaterials || look.showEnvironment || !source.path.isEmpty())
        m_loaded = Loaded::get(source, top);
    // The cube is enough for the studio's soft shapes, and for a blurred backdrop.
    const bool sharp =
        look.showEnvironment && look.backgroundBlur <= 0 && !source.path.isEmpty() && diagnostics().empty();
    if (sharp && !m_loaded->hasPanorama)
        m_loaded->loadPanorama();
    if (m_loaded) {
        m_parameters.set("environmentSpecularCube", m_loaded->cube);
        m_parameters.set("lobeAlbedoTable", m_loaded->table);
        m_parameters.set("environmentPanorama", m_loaded->panorama);
    }
    const SkyGradient gradient = m_loaded ? m_loaded->gradient : SkyGradient();
    const DominantLight dominantLight = m_loaded ? m_loaded->dominantLight : DominantLight();

    const glm::mat3 toScene(glm::rotate(glm::dmat4(1), glm::radians(look.environmentRotation), glm::dvec3(0, 1, 0)));
    m_towardsDominantLight = toScene * dominantLight.direction;
    // Read row by row, glm's columns give the inverse.
    m_parameters.set("worldToEnvironment", QVariant::fromValue(QMatrix3x3(glm::value_ptr(toScene))));
    m_parameters.set("environmentMean", toUniform(gradient.mean));
    m_parameters.set("environmentSlope",
                     QVariant::fromValue(QMatrix3x3(glm::value_ptr(toScene * glm::transpose(gradient.slope)))));
    m_parameters.set("environmentGain", toUniform(std::max(look.environmentIntensity, 0.0)));
    m_parameters.set("environmentBlur", toUniform(std::clamp(look.backgroundBlur, 0.0, 1.0)));
    m_parameters.set("environmentHasPanorama", QVariant(sharp && m_loaded->hasPanorama));
    m_parameters.set("dominantLightDirection", toUniform(m_towardsDominantLight));
    m_parameters.set("dominantLightIrradiance", QVariant(luminance(dominantLight.irradiance)));
}

} // namespace Vitrine

#include "ProbeFile.h"

#include "BakedLighting.h"
#include "EnvironmentFile.h"
#include "QmlObjects.h"

#include <Scene/DisplayColor.h>
#include <Scene/ToneMapping.h>
#include <Vitrine/Parallel.h>

#include <QDir>
#include <QFloat16>

namespace Vitrine::Quick3D {
namespace {

/// Qt reads a roughness of i / 5 from level i, and the diffuse light from the last.
constexpr int probeLevels = 6;

QByteArray probeFace(const CubeMap &cube, int level, int face, float intensity) {
    constexpr float brightest = 6e4F; // For half floats.
    const int size = cube.layout.size >> level;
    const float ourLevel = float(level * (cube.layout.levels - 1)) / (probeLevels - 1);
    std::vector<glm::vec4> texels;
    texels.reserve(size_t(size) * size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const glm::vec3 direction = CubePoint::ofTexel(face, {x, y}, size).direction();
            glm::vec3 light = cube.radiance(direction, int(ourLevel));
            if (const float rest = glm::fract(ourLevel); rest > 0)
                light = glm::mix(light, cube.radiance(direction, int(ourLevel) + 1), rest);
            texels.emplace_back(glm::clamp(light * intensity, 0.0F, brightest), 1);
        }
    }
    QByteArray halves(qsizetype(texels.size() * 4 * sizeof(qfloat16)), Qt::Uninitialized);
    qFloatToFloat16(reinterpret_cast<qfloat16 *>(halves.data()), &texels.front().x, 4 * std::ssize(texels));
    return halves;
}

/// A KTX 1 cube map, marked as Qt's own tool marks one that is already filtered.
QByteArray probeBytes(const CubeMap &cube, float intensity) {
    constexpr uint32_t halfFloat = 0x140B;
    constexpr uint32_t rgba = 0x1908;
    constexpr uint32_t rgba16f = 0x881A;
    const QByteArray mark = QByteArrayList{"QT_IBL_BAKER_VERSION", "1", {}}.join('\0');
    const auto size = uint32_t(cube.layout.size);
    QByteArray bytes = "\xABKTX 11\xBB\r\n\x1A\n";
    const auto add = [&](std::initializer_list<uint32_t> words) {
        bytes.append(reinterpret_cast<const char *>(words.begin()), qsizetype(sizeof(uint32_t)) * std::ssize(words));
    };
    add({0x04030201, halfFloat, 2, rgba, rgba16f, rgba, size, size, 0, 0, cubeFaces, probeLevels,
         uint32_t(mark.size()) + 5, uint32_t(mark.size())});
    bytes += mark + '\0';

    std::vector<QByteArray> faces(size_t(probeLevels) * cubeFaces);
    parallelFor(faces.size(), [&](size_t index) {
        faces[index] = probeFace(cube, int(index) / cubeFaces, int(index) % cubeFaces, intensity);
    });
    for (size_t index = 0; index < faces.size(); ++index) {
        if (index % cubeFaces == 0)
            add({uint32_t(faces[index].size())});
        bytes += faces[index];
    }
    return bytes;
}

} // namespace

QColor ProbeFile::clearColorFor(const QColor &shown, int toneMapping, double exposure) {
    glm::vec3 light =
        fromDisplay({shown.redF(), shown.greenF(), shown.blueF()}, ToneMapping(toneMapping), displayColorGamma) /
        float(std::exp2(exposure));
    // From Qt 6.5, the colour is made linear for effects.
    if constexpr (QT_VERSION >= QT_VERSION_CHECK(6, 5, 0))
        light = encodedForQt(light);
    return QColor::fromRgbF(light.r, light.g, light.b);
}

void ProbeFile::componentComplete() {
    connect(this, &ProbeFile::changed, this, &ProbeFile::write);
    write();
}

void ProbeFile::write() {
    m_error.clear();
    try {
        const Environment light = m_source.isEmpty() ? studioEnvironment() : loadEnvironment(pathFor(m_host, m_source));
        const QByteArray bytes = probeBytes(light.specular, float(m_intensity));
        auto file = std::make_unique<QTemporaryFile>(QDir::temp().filePath("vitrine-XXXXXX.ktx"));
        if (!file->open() || file->write(bytes) != bytes.size() || !file->flush())
            throw InputError{{QDir::tempPath()}, "cannot write the light probe: " + file->errorString()};
        m_url = QUrl::fromLocalFile(file->fileName());
        m_file = std::move(file);
    } catch (const InputError &failure) {
        m_error = toText(failure.diagnostic());
        qWarning("%s", qUtf8Printable(m_error));
    }
    emit written();
}

} // namespace Vitrine::Quick3D

#include "Environment.h"

#include <QHashFunctions>

#include <cstring>

namespace Vitrine {
namespace {

// The checksum, then what it covers: the dominant light, the gradient and the cube.
constexpr size_t lightOffset = sizeof(size_t);
constexpr size_t gradientOffset = lightOffset + sizeof(DominantLight);
constexpr size_t specularOffset = gradientOffset + sizeof(SkyGradient);
constexpr size_t totalSize = specularOffset + specularLayout.bytes();

size_t checksum(const char *serialized) {
    return qHashBits(serialized + lightOffset, totalSize - lightOffset);
}

} // namespace

QByteArray Environment::serialized() const {
    QByteArray bytes(lightOffset, '\0');
    bytes.append(reinterpret_cast<const char *>(&dominantLight), sizeof dominantLight);
    bytes.append(reinterpret_cast<const char *>(&gradient), sizeof gradient);
    bytes.append(specular.texels.rawArray());
    const size_t sum = checksum(bytes.constData());
    std::memcpy(bytes.data(), &sum, sizeof sum);
    return bytes;
}

std::optional<Environment> Environment::fromSerialized(const Bytes &bytes, Check check) {
    if (bytes.size() != totalSize)
        return std::nullopt;
    size_t sum = 0;
    std::memcpy(&sum, bytes.data(), sizeof sum);
    if (check == Check::Checksum && sum != checksum(bytes.data()))
        return std::nullopt;
    Environment environment{{specularLayout, bytes.slice(specularOffset, specularLayout.bytes())}};
    std::memcpy(&environment.gradient, bytes.data() + gradientOffset, sizeof(SkyGradient));
    std::memcpy(&environment.dominantLight, bytes.data() + lightOffset, sizeof(DominantLight));
    return environment;
}

} // namespace Vitrine

#include <Scene/ToneMapping.h>

#include <cmath>

namespace Vitrine {
namespace {

/// The curves reach white only at infinity. This is two 8-bit levels short of it.
constexpr float belowWhite = 0.985F;

glm::vec3 inverseNeutral(glm::vec3 color) {
    constexpr float knee = 0.76F;
    constexpr float room = 1 - knee;
    const float compressed = std::max({color.r, color.g, color.b, knee});
    const float peak = room * room / (1 - compressed) - room + knee;
    const float fade = 1 - 1 / (0.15F * (peak - compressed) + 1);
    color = glm::max(color - fade * compressed, 0.0F) / (1 - fade) * (peak / compressed);
    const float darkest = std::min({color.r, color.g, color.b, 0.04F});
    return color + std::sqrt(darkest / 6.25F) - darkest;
}

glm::vec3 inverseAces(const glm::vec3 &y) {
    const glm::vec3 a = 2.51F - 2.43F * y;
    const glm::vec3 b = 0.03F - 0.59F * y;
    return (glm::sqrt(b * b + 0.56F * a * y) - b) / (2.0F * a);
}

glm::vec3 inverseUncharted(glm::vec3 y) {
    y = y * 0.72512938F + 1.0F / 15;
    const glm::vec3 a = 0.6F * (1.0F - y);
    const glm::vec3 b = 0.1F - y;
    return (glm::sqrt(b * b - 4.0F * a * (0.004F - 0.06F * y)) - b) / (2.0F * a);
}

} // namespace

glm::vec3 fromDisplay(const glm::vec3 &display, ToneMapping toneMapping, float gamma) {
    const glm::vec3 color = glm::pow(display, glm::vec3(gamma));
    const glm::vec3 limited = glm::min(color, belowWhite);
    switch (toneMapping) {
    case ToneMapping::Neutral:
        return inverseNeutral(limited);
    case ToneMapping::Aces:
        return inverseAces(limited);
    case ToneMapping::Reinhard:
        return limited / (1.0F - limited);
    case ToneMapping::Uncharted:
        return inverseUncharted(color);
    case ToneMapping::None:
        return color;
    case ToneMapping::Display:
        break;
    }
    return display;
}

} // namespace Vitrine

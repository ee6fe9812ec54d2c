#pragma once

#include <glm/glm.hpp>

#include <cmath>

// The lobes of glTF's materials, with no Fresnel term. Each gives the radiance under a lamp of irradiance pi.
// Directions are in the frame of tangent, bitangent and normal.
namespace Vitrine::Test {

/// As in KHR_materials_anisotropy. With equal alphas it is the lobe of the specification's appendix B.
inline float ggxLobe(const glm::vec2 &alpha, const glm::vec3 &eye, const glm::vec3 &lamp) {
    const glm::vec3 half = glm::normalize(eye + lamp);
    const float area = alpha.x * alpha.y;
    const glm::vec3 f(alpha.y * half.x, alpha.x * half.y, area * half.z);
    const float distribution = area * std::pow(area / glm::dot(f, f), 2.0F);
    const glm::vec3 stretch(alpha, 1);
    const float visibility = 0.5F / (lamp.z * glm::length(stretch * eye) + eye.z * glm::length(stretch * lamp));
    return distribution * visibility * lamp.z;
}

/// That lobe with the eye and the lamp both on the normal.
inline float highlight(float roughness) {
    return 1 / (4 * std::pow(roughness, 4.0F));
}

/// As in KHR_materials_sheen, with the eye on the normal. The lamp is at most 60 degrees from it.
inline float sheenLobe(float roughness, const glm::vec3 &lamp) {
    const float alpha = roughness * roughness;
    const auto fit = [t = (1 - alpha) * (1 - alpha)](float x) {
        return std::lerp(21.5473F, 25.3245F, t) /
                   (1 + std::lerp(3.82987F, 3.32435F, t) * std::pow(x, std::lerp(0.19823F, 0.16801F, t))) +
               std::lerp(-1.97760F, -1.27393F, t) * x + std::lerp(-4.32054F, -4.85967F, t);
    };
    const auto lambda = [&](float cosine) { return std::exp(2 * fit(0.5F) - fit(1 - cosine)); };
    const float distribution = (2 + 1 / alpha) * std::pow((1 - lamp.z) / 2, 0.5F / alpha) / 2;
    return distribution / (4 * (1 + lambda(1) + lambda(lamp.z)));
}

} // namespace Vitrine::Test

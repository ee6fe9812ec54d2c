// The surface's half of the split sum: how much of an even sky each lobe of shaders/pbr/brdf.glsl reflects.
// The normal is +Z, and the view lies in the XZ plane.

#include "AlbedoTable.h"

#include "BakedLighting.h"

#include <Vitrine/Parallel.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace Vitrine {
namespace {

constexpr double pi = std::numbers::pi;
constexpr int sampleCount = 1024;

/// A Fibonacci lattice: an even share of the unit interval, and a direction about the normal.
struct Sample {
    double fraction;
    glm::dvec2 heading;

    [[nodiscard]] glm::dvec3 direction(double cosine) const {
        return {heading * std::sqrt(1 - cosine * cosine), cosine};
    }
};

std::vector<Sample> latticeSamples() {
    std::vector<Sample> samples;
    for (int i = 0; i < sampleCount; ++i) {
        const double angle = 2 * pi * std::numbers::phi * i;
        samples.push_back({(i + 0.5) / sampleCount, {std::cos(angle), std::sin(angle)}});
    }
    return samples;
}

/// Smith's Lambda for GGX: Heitz, "Understanding the Masking-Shadowing Function" (2014).
double ggxLambda(double cosine, double alpha) {
    return (std::sqrt(1 + alpha * alpha * (1 / (cosine * cosine) - 1)) - 1) / 2;
}

/// Samples the normals that the viewer sees, as in Dupuy and Benyoub, "Sampling Visible GGX Normals with Spherical
/// Caps" (2023). No weight is then above 1, so grazing views converge too.
glm::dvec2 ggxAlbedo(const std::vector<Sample> &samples, const glm::dvec3 &view, double alpha) {
    const glm::dvec3 stretch(alpha, alpha, 1);
    const glm::dvec3 stretchedView = glm::normalize(view * stretch);
    const double masking = 1 + ggxLambda(view.z, alpha);
    glm::dvec2 sum(0);
    for (const Sample &sample : samples) {
        const glm::dvec3 onCap = sample.direction(glm::mix(1.0, -stretchedView.z, sample.fraction));
        const glm::dvec3 half = glm::normalize((onCap + stretchedView) * stretch);
        const glm::dvec3 light = glm::reflect(-view, half);
        if (light.z <= 0)
            continue;
        const double grazing = std::pow(1 - std::min(glm::dot(view, half), 1.0), 5);
        sum += glm::dvec2(1 - grazing, grazing) * (masking / (masking + ggxLambda(light.z, alpha)));
    }
    return sum / double(sampleCount);
}

/// The fit in Estevez and Kulla, "Production Friendly Microfacet Sheen BRDF" (2017).
double sheenLambda(double cosine, double alpha) {
    const double smooth = (1 - alpha) * (1 - alpha);
    const auto curve = [&](double x) {
        return std::lerp(21.5473, 25.3245, smooth) /
                   (1 + std::lerp(3.82987, 3.32435, smooth) * std::pow(x, std::lerp(0.19823, 0.16801, smooth))) +
               std::lerp(-1.97760, -1.27393, smooth) * x + std::lerp(-4.32054, -4.85967, smooth);
    };
    return std::exp(cosine < 0.5 ? curve(cosine) : 2 * curve(0.5) - curve(1 - cosine));
}

/// The lobe is wide, so the samples are spread evenly over the hemisphere.
double sheenAlbedo(const std::vector<Sample> &samples, const std::vector<double> &lightLambdas, const glm::dvec3 &view,
                   double alpha) {
    const double masking = 1 + sheenLambda(view.z, alpha);
    double sum = 0;
    for (int i = 0; i < sampleCount; ++i) {
        const glm::dvec3 half = glm::normalize(view + samples[i].direction(samples[i].fraction));
        sum += (2 + 1 / alpha) * std::pow(1 - half.z * half.z, 0.5 / alpha) / (masking + lightLambdas[i]);
    }
    // The fit reflects more than it receives at the very horizon.
    return std::min(sum / (4 * view.z * sampleCount), 1.0);
}

/// How bright the Khronos viewer draws sheen under an even sky, which is what artists tune to. It is up to twice the
/// albedo where the sheen is smooth, as it takes its half vectors from the lobe of `roughness` squared and weights
/// them by the lobe of `roughness`, with the visibility of Neubelt and Pettineo, "Crafting a Next-Gen Material
/// Pipeline" (2013).
double sheenGlow(const std::vector<Sample> &samples, const glm::dvec3 &view, double alpha) {
    const double roughness = std::sqrt(alpha);
    double sum = 0;
    for (const Sample &sample : samples) {
        const double sine = std::pow(sample.fraction, alpha / (2 * alpha + 1));
        const glm::dvec3 half = sample.direction(std::sqrt(1 - sine * sine));
        if (const double cosine = glm::reflect(-view, half).z; cosine > 0) {
            const double visibility = 1 / std::max(4 * (cosine + view.z - cosine * view.z), 1.0);
            sum += std::pow(sine, 1 / roughness) * visibility * cosine * glm::dot(view, half);
        }
    }
    return std::min(4 * (2 + 1 / roughness) * sum / sampleCount, 1.0);
}

} // namespace

Bytes integrateAlbedoTable() {
    const std::vector<Sample> samples = latticeSamples();
    std::vector<glm::vec4> table(albedoTableSize * albedoTableSize);
    parallelFor(albedoTableSize, [&](size_t row) {
        const double roughness = double(row) / (albedoTableSize - 1);
        const double alpha = std::max(roughness * roughness, 1e-4);
        std::vector<double> lightLambdas(sampleCount);
        std::ranges::transform(samples, lightLambdas.begin(),
                               [&](const Sample &sample) { return sheenLambda(sample.fraction, alpha); });
        for (int column = 0; column < albedoTableSize; ++column) {
            const double cosine = std::max(double(column) / (albedoTableSize - 1), 1e-3);
            const glm::dvec3 view(std::sqrt(1 - cosine * cosine), 0, cosine);
            table[row * albedoTableSize + column] =
                glm::dvec4(ggxAlbedo(samples, view, alpha), sheenAlbedo(samples, lightLambdas, view, alpha),
                           sheenGlow(samples, view, alpha));
        }
    });
    return Bytes::fromVector(std::move(table));
}

} // namespace Vitrine

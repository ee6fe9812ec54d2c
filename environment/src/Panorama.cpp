#include "Panorama.h"

#include <Vitrine/Parallel.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace Vitrine {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
/// Far above the sun in any unit, and low enough that no sum overflows.
constexpr float brightest = 1e15F;

struct Tap {
    int index;
    float weight;
};

enum class Edge { Wrap, Clamp };

/// The source pixels under each target pixel. A footprint at least one source pixel wide averages when it scales down,
/// and interpolates when it scales up.
std::vector<std::vector<Tap>> resamplingTaps(int sourceCount, int targetCount, Edge edge) {
    const double step = double(sourceCount) / targetCount;
    const double footprint = std::max(step, 1.0);
    std::vector<std::vector<Tap>> taps(targetCount);
    for (int target = 0; target < targetCount; ++target) {
        const double from = (target + 0.5) * step - footprint / 2;
        const double to = from + footprint;
        for (int source = int(std::floor(from)); source < to; ++source) {
            const double covered = std::min(to, source + 1.0) - std::max(from, double(source));
            const int index =
                edge == Edge::Wrap ? (source + sourceCount) % sourceCount : std::clamp(source, 0, sourceCount - 1);
            taps[target].push_back({index, float(covered / footprint)});
        }
    }
    return taps;
}

} // namespace

Panorama::Panorama(int height) : m_height(height), m_pixels(size_t(2) * height * height, glm::vec3(0)) {
    for (int x = 0; x < width(); ++x) {
        const float angle = (float(x) + 0.5F) / float(height) * pi - pi;
        m_longitudes.emplace_back(std::cos(angle), std::sin(angle));
    }
    for (int y = 0; y < height; ++y) {
        const float angle = (float(y) + 0.5F) / float(height) * pi;
        m_latitudes.emplace_back(std::cos(angle), std::sin(angle));
    }
}

Panorama::Panorama(const QImage &image, int height) : Panorama(height) {
    const auto columns = resamplingTaps(image.width(), width(), Edge::Wrap);
    const auto rows = resamplingTaps(image.height(), height, Edge::Clamp);
    parallelFor(height, [&](size_t y) {
        for (const Tap &row : rows[y]) {
            const auto *source = reinterpret_cast<const glm::vec4 *>(image.constScanLine(row.index));
            for (int x = 0; x < width(); ++x) {
                for (const Tap &column : columns[x])
                    at(x, int(y)) +=
                        glm::min(glm::vec3(source[column.index]), brightest) * (row.weight * column.weight);
            }
        }
    });
}

float Panorama::solidAngle(int y) const {
    const float side = pi / float(m_height);
    return side * side * m_latitudes[y].y;
}

glm::vec3 Panorama::radiance(const glm::vec3 &direction) const {
    const float pixelsPerRadian = float(m_height) / pi;
    const float x = (std::atan2(direction.z, direction.x) + pi) * pixelsPerRadian + float(width()) - 0.5F;
    const float y = std::max(std::acos(std::clamp(direction.y, -1.0F, 1.0F)) * pixelsPerRadian - 0.5F, 0.0F);
    const int left = int(x) % width();
    const int right = (left + 1) % width();
    const auto alongRow = [&](int row) { return glm::mix(at(left, row), at(right, row), x - float(int(x))); };
    return glm::mix(alongRow(int(y)), alongRow(std::min(int(y) + 1, m_height - 1)), y - float(int(y)));
}

} // namespace Vitrine

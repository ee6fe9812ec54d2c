#pragma once

#include <QImage>

#include <glm/glm.hpp>

#include <vector>

namespace Vitrine {

/// The light from every direction, by longitude and latitude. Row 0 is +Y, the centre is +X, and +Z is right of it.
class Panorama {
public:
    /// Black, and twice as wide as it is high.
    explicit Panorama(int height);
    /// From an RGBA32FPx4 image of any size. Scaling down keeps the energy of a small bright spot.
    Panorama(const QImage &image, int height);

    [[nodiscard]] int width() const { return 2 * m_height; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] glm::vec3 &at(int x, int y) { return m_pixels[size_t(y) * width() + x]; }
    [[nodiscard]] const glm::vec3 &at(int x, int y) const { return m_pixels[size_t(y) * width() + x]; }

    [[nodiscard]] glm::vec3 direction(int x, int y) const {
        return {m_latitudes[y].y * m_longitudes[x].x, m_latitudes[y].x, m_latitudes[y].y * m_longitudes[x].y};
    }
    /// Of one pixel in that row.
    [[nodiscard]] float solidAngle(int y) const;
    /// Interpolated, for a direction of unit length.
    [[nodiscard]] glm::vec3 radiance(const glm::vec3 &direction) const;

private:
    int m_height;
    std::vector<glm::vec3> m_pixels;
    std::vector<glm::vec2> m_longitudes; ///< Cosine and sine for each column.
    std::vector<glm::vec2> m_latitudes;  ///< Cosine and sine of each row's angle from +Y.
};

[[nodiscard]] inline float luminance(const glm::vec3 &color) {
    return glm::dot(color, glm::vec3(0.2126F, 0.7152F, 0.0722F));
}

} // namespace Vitrine

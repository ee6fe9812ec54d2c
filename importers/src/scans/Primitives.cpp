#include "Primitives.h"

#include <glm/gtc/color_space.hpp>

namespace Vitrine::Scans {

Color toColor(const glm::vec4 &display) {
    if (glm::any(glm::isnan(display)))
        return Color(65535);
    return glm::min(glm::convertSRGBToLinear(glm::clamp(display, 0.0F, 1.0F)), 1.0F) * 65535.0F + 0.5F;
}

Color toColor(const glm::u8vec4 &display) {
    static const std::array<uint16_t, 256> linear = [] {
        std::array<uint16_t, 256> table{};
        for (size_t byte = 0; byte < table.size(); ++byte)
            table[byte] = toColor(glm::vec4(float(byte) / 255)).r;
        return table;
    }();
    return {linear[display.r], linear[display.g], linear[display.b], 257 * display.a};
}

std::vector<Color> toColors(const std::vector<glm::vec4> &display) {
    glm::vec4 peak(0);
    for (const glm::vec4 &color : display)
        peak = glm::max(peak, color);
    const float brightest = std::max({peak.r, peak.g, peak.b});
    if (brightest <= 0)
        return {};
    // A little past 1 is a bright colour, and not a byte.
    const auto rangeOf = [](float most) { return most > 2 ? 255.0F : 1.0F; };
    const glm::vec4 range(glm::vec3(rangeOf(brightest)), rangeOf(peak.a));
    std::vector<Color> colors(display.size());
    std::ranges::transform(display, colors.begin(), [&](const glm::vec4 &color) { return toColor(color / range); });
    return colors;
}

void Primitives::Indices::addOwn(uint32_t index, const std::vector<uint32_t> &positions) {
    if (m_own.empty())
        m_own = m_followPositions ? positions : std::vector(positions.size(), none);
    m_own.push_back(index);
}

void Parts::choose(int material, Topology topology) {
    const auto [entry, isNew] = m_places.try_emplace({material, topology}, m_parts.size());
    if (isNew)
        m_parts.push_back({material, {topology}});
    m_last = entry->second;
}

void Parts::addFace(int material, std::span<const Corner> corners) {
    if (corners.empty())
        return;
    Primitives &primitives = of(material, corners.size() > 2    ? Topology::Triangles
                                          : corners.size() == 2 ? Topology::Lines
                                                                : Topology::Points);
    if (corners.size() > 3)
        primitives.polygons.push_back({primitives.positions.size(), corners.size()});
    for (const Corner &corner : corners)
        primitives.add(corner);
}

void Parts::addPolyline(int material, std::span<const Corner> corners) {
    for (size_t end = 1; end < corners.size(); ++end)
        addFace(material, corners.subspan(end - 1, 2));
}

void Parts::takeColorsFromVertices() {
    for (Part &part : m_parts)
        part.primitives.colors.followPositions();
}

void Parts::renumberMaterials(const std::vector<int> &materials) {
    for (Part &part : m_parts)
        part.material = materials[part.material];
}

} // namespace Vitrine::Scans

#include "PlyColors.h"

namespace Vitrine::Scans {

PlyColors::PlyColors(const PlyElement &element)
    : m_channels(element.find({"red", "diffuse_red", "r"}), element.find({"green", "diffuse_green", "g"}),
                 element.find({"blue", "diffuse_blue", "b"}), element.find({"alpha", "diffuse_alpha"})) {
    const glm::ivec4 harmonics(element.find({"f_dc_0"}), element.find({"f_dc_1"}), element.find({"f_dc_2"}), -1);
    const auto isWhole = [](const glm::ivec4 &channels) { return std::min({channels.r, channels.g, channels.b}) >= 0; };
    m_harmonics = isWhole(harmonics);
    if (m_harmonics)
        m_channels = harmonics;
    if (isWhole(m_channels))
        m_type = element.properties[m_channels.r].type;
    else
        m_channels = glm::ivec4(-1);
}

glm::vec4 PlyColors::of(const PlyRecord &record) const {
    const auto at = [&](int channel) { return float(std::fmax(std::fmin(record.numbers[channel], 1e9), -1e9)); };
    const glm::vec3 stored(at(m_channels.r), at(m_channels.g), at(m_channels.b));
    if (m_harmonics) {
        // The first spherical harmonic is the same in all directions: 1 over twice the root of pi.
        return {glm::clamp(0.5F + 0.28209479F * stored, 0.0F, 1.0F), 1};
    }
    return {stored, m_channels.a >= 0 ? at(m_channels.a) : m_type == PlyType::UInt8 ? 255 : 1};
}

void PlyColors::add(const PlyRecord &record) {
    const glm::vec4 color = of(record);
    if (m_type == PlyType::UInt8 && !m_harmonics)
        m_ofBytes.push_back(toColor(glm::u8vec4(glm::clamp(color, 0.0F, 255.0F))));
    else
        m_others.push_back(color);
}

std::vector<Color> PlyColors::take() {
    if (std::ranges::any_of(m_ofBytes, [](const Color &color) { return glm::u16vec3(color) != glm::u16vec3(0); }))
        return std::move(m_ofBytes);
    // Laser scanners have 16 bits, and some fill only the lower eight.
    const auto isWide = [](const glm::vec4 &color) { return std::max({color.r, color.g, color.b}) > 255; };
    if (m_type < PlyType::Float && std::ranges::any_of(m_others, isWide)) {
        for (glm::vec4 &color : m_others)
            color /= glm::vec4(glm::vec3(65535), m_channels.a >= 0 ? 65535 : 1);
    }
    return toColors(std::exchange(m_others, {}));
}

} // namespace Vitrine::Scans

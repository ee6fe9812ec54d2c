#include "Footprints.h"

namespace Vitrine::Pipeline {
namespace {

/// Each channel holds five bits of a number, so that rounding cannot change it. 0 is the background, and 1 the
/// default material and all those for which there is no number left.
constexpr int levels = 32;
constexpr int levelStep = 8;
constexpr int firstMaterial = 2;

Material numbered(int number, bool doubleSided) {
    if (number >= levels * levels * levels)
        number = 1;
    const glm::vec3 digits(number % levels, number / levels % levels, number / levels / levels);
    Material material{.shading = PbrShading{true}, .doubleSided = doubleSided};
    material.properties.values["baseColorFactor"] =
        glm::vec4(glm::pow(digits * float(levelStep) / 255.0F, glm::vec3(2.2F)), 1);
    return material;
}

int numberOf(QRgb pixel) {
    const auto digit = [](int level) { return std::min((level + levelStep / 2) / levelStep, levels - 1); };
    return digit(qRed(pixel)) + levels * (digit(qGreen(pixel)) + levels * digit(qBlue(pixel)));
}

std::shared_ptr<const Asset> inNumberedColors(const Asset &source) {
    const auto asset = std::make_shared<Asset>(source);
    for (int index = 0; index < int(source.materials.size()); ++index)
        asset->materials[index] = numbered(firstMaterial + index, source.materials[index].doubleSided);
    asset->materials.push_back(numbered(1, false));
    for (Mesh &mesh : asset->meshes) {
        for (Geometry &geometry : mesh.geometries) {
            std::erase_if(geometry.attributes,
                          [](const VertexAttribute &one) { return one.semantic == Semantic::Color; });
            if (geometry.material < 0)
                geometry.material = int(source.materials.size());
        }
    }
    for (Animation &animation : asset->animations)
        std::erase_if(animation.channels,
                      [](const Channel &one) { return std::holds_alternative<MaterialTarget>(one.target); });
    return asset;
}

} // namespace

Footprints::Footprints(const Asset &asset, Judge &judge) {
    const std::shared_ptr<const Asset> flat = inNumberedColors(asset);
    judge.show(flat);
    for (size_t view = 0; view < judge.views().size(); ++view) {
        const QImage picture = judge.take(judge.views()[view].poseOf(*flat), view, Studio::Mode::Flat)
                                   .convertToFormat(QImage::Format_RGB32);
        std::vector<int16_t> &materials = m_materials.emplace_back();
        std::vector<double> &areas = m_areas.emplace_back(asset.materials.size());
        double &modelArea = m_modelAreas.emplace_back();
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb *>(picture.constBits()), picture.sizeInBytes() / sizeof(QRgb))) {
            const int number = numberOf(pixel);
            const bool isKnown = size_t(number - firstMaterial) < areas.size();
            materials.push_back(int16_t(isKnown ? number - firstMaterial : -1));
            modelArea += number > 0;
            if (isKnown)
                ++areas[number - firstMaterial];
        }
    }
}

double Footprints::area(size_t view, const std::vector<int> &materials) const {
    double sum = 0;
    for (const int material : materials)
        sum += m_areas[view][material];
    return sum;
}

} // namespace Vitrine::Pipeline

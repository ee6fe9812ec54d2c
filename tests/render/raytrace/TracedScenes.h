#pragma once

#include <Vitrine/Asset.h>

#include <random>

/// Builds ray-traced assets, for tests and benchmarks.
namespace Vitrine::Test {

class TracedScene {
public:
    Asset asset;

    explicit TracedScene(const glm::vec3 &sky = {0.2, 0.3, 0.6}, unsigned seed = 1) : m_random(seed) {
        asset.toneMapping = ToneMapping::Reinhard;
        asset.sky = Properties{{{"color", sky}}};
    }

    double between(double low, double high) { return low + (high - low) * double(m_random() % 10'001) / 10'000; }
    glm::dvec3 within(double low, double high) { return {between(low, high), between(low, high), between(low, high)}; }
    glm::dquat anyRotation() { return glm::normalize(glm::dquat(between(-1, 1), within(-1, 1))); }

    /// `factors` are ambient, diffuse, specular and reflection.
    int addMaterial(const glm::vec3 &color, const glm::dvec4 &factors = {1, 0, 0, 0}) {
        Material material{.shading = RayTracedShading()};
        material.properties.values = {{"color", color},
                                      {"ambient", factors.x},
                                      {"diffuse", factors.y},
                                      {"specular", factors.z},
                                      {"reflection", factors.w}};
        asset.materials.push_back(material);
        return int(asset.materials.size()) - 1;
    }
    int addAnyMaterial() { return addMaterial(within(0.2, 1), {0.1, within(0.1, 0.9)}); }

    void setImage(Properties &properties, const QImage &pixels, const Sampler &sampler = {}) {
        properties.textures["color"] = {int(asset.textures.size())};
        asset.textures.push_back({{}, int(asset.images.size()), sampler});
        asset.images.push_back({.pixels = pixels});
    }

    void add(const Shape &shape, const Transform &transform = {}) {
        asset.nodes.push_back({.transform = transform, .shape = int(asset.shapes.size())});
        asset.shapes.push_back(shape);
    }

    /// A grid with about `count` full cells of any colour.
    void addVoxels(glm::ivec3 size, int count, const Transform &transform) {
        std::vector<uchar> cells(size_t(size.x) * size.y * size.z);
        for (int i = 0; i < count; ++i)
            cells[m_random() % cells.size()] = 1 + m_random() % 255;
        QImage palette(256, 1, QImage::Format_RGBX8888);
        for (int i = 0; i < 256; ++i)
            palette.setPixel(i, 0, QRgb(m_random()) | 0xFF000000);
        const int material = addAnyMaterial();
        setImage(asset.materials[material].properties, palette);
        add({Shape::Kind::Voxels, material, int(asset.voxelGrids.size())}, transform);
        asset.voxelGrids.push_back({{}, size, Bytes::fromVector(std::move(cells))});
    }

    /// `place` is a point light's position, or the direction toward a directional one.
    void addLight(Light::Type type, const glm::dvec3 &place, const glm::vec3 &color) {
        const Transform transform{place, glm::dquat(glm::dvec3(0, 0, 1), glm::normalize(place))};
        asset.nodes.push_back({.transform = transform, .light = int(asset.lights.size())});
        asset.lights.push_back({{}, type, color});
    }

    /// A floor with `side` by `side` balls and blocks on the square from -5 to 5, and lights of both kinds above.
    void addCrowd(int side, int lights) {
        const int floor = addAnyMaterial();
        for (int i = 0; i < 7; ++i)
            addAnyMaterial();
        add({Shape::Kind::Plane, floor});
        const double gap = 10.0 / side;
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const glm::dvec3 position((column + 0.5) * gap - 5, 0.4 * gap, (row + 0.5) * gap - 5);
                const bool ball = (row + column) % 2 == 0;
                add({ball ? Shape::Kind::Sphere : Shape::Kind::Cube, floor + int(m_random() % 8)},
                    {position, anyRotation(), within(0.2, 0.4) * gap * (ball ? 1.0 : 1.5)});
            }
        }
        for (int i = 0; i < lights; ++i) {
            const bool point = i % 2 == 1;
            addLight(point ? Light::Type::Point : Light::Type::Directional,
                     {between(-6, 6), between(2, 6), between(-6, 6)},
                     within(0, 1) * (point ? 60.0 : 3.0) / double(lights));
        }
    }

private:
    std::mt19937 m_random;
};

} // namespace Vitrine::Test

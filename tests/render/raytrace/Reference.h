#pragma once

#include <Vitrine/Viewpoint.h>

#include <QColor>

namespace Vitrine::Test {

/// The format's shading as docs/yaml-scenes.md states it, in doubles and with no cleverness: every ray tries every
/// shape, and each full voxel is a cube. It knows plain colours and palettes, and no other textures.
class Reference {
public:
    explicit Reference(const Asset &asset);

    /// Tone-mapped.
    [[nodiscard]] QColor shown(const Ray &ray) const;

private:
    struct Solid {
        Shape::Kind kind;
        glm::dmat4 toLocal;
        const Properties *material;
        glm::dvec3 color;
        bool isCell = false;
    };
    struct Lamp {
        glm::dvec4 place;
        glm::dvec3 color;
    };
    struct Hit {
        double distance;
        const Solid *solid = nullptr;
        glm::dvec3 normal{0};
    };

    void addCells(const Asset &asset, const Shape &shape, const glm::dmat4 &matrix);
    [[nodiscard]] Hit trace(const Ray &ray, double end) const;
    [[nodiscard]] glm::dvec3 lightAlong(const Ray &ray, int reflectionsLeft) const;

    std::vector<Solid> m_solids;
    std::vector<Lamp> m_lamps;
    glm::dvec3 m_sky;
};

} // namespace Vitrine::Test

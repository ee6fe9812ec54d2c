#pragma once

#include "Judge.h"

namespace Vitrine::Pipeline {

/// Which material each pixel of each of the judge's views shows. What lies behind glass counts as unseen.
class Footprints {
public:
    Footprints(const Asset &asset, Judge &judge);

    /// By pixel; -1 for the background and the default material.
    [[nodiscard]] const std::vector<int16_t> &materialsIn(size_t view) const { return m_materials[view]; }
    /// In pixels.
    [[nodiscard]] double area(size_t view, const std::vector<int> &materials) const;
    [[nodiscard]] double modelArea(size_t view) const { return m_modelAreas[view]; }

private:
    std::vector<std::vector<int16_t>> m_materials;
    std::vector<std::vector<double>> m_areas;
    std::vector<double> m_modelAreas;
};

} // namespace Vitrine::Pipeline

#pragma once

#include <Vitrine/Asset.h>

/// Each says what is wrong with a geometry, to follow its name in a sentence, or returns an empty string.
namespace Vitrine::Pipeline {

[[nodiscard]] QString missingUvs(const Geometry &geometry, const Asset &asset);
[[nodiscard]] QString zeroNormals(const Geometry &geometry, const Asset &asset);
[[nodiscard]] QString nonUnitNormals(const Geometry &geometry, const Asset &asset);
[[nodiscard]] QString invertedNormals(const Geometry &geometry, const Asset &asset);
[[nodiscard]] QString wrongWeightSums(const Geometry &geometry, const Asset &asset);
[[nodiscard]] QString degenerateTriangles(const Geometry &geometry, const Asset &asset);
[[nodiscard]] QString duplicateTriangles(const Geometry &geometry, const Asset &asset);

} // namespace Vitrine::Pipeline

#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine::Viewer {

/// To four significant digits.
[[nodiscard]] QString numberText(double value);
[[nodiscard]] QString countText(size_t count);
[[nodiscard]] QString vectorText(const glm::dvec3 &vector, const QString &separator = ",  ");
/// A point of something of that size, to a thousandth of it, however far off it lies.
[[nodiscard]] QString placeText(const glm::dvec3 &point, double size);
/// With a unit if the asset's format has one.
[[nodiscard]] QString lengthText(const Asset &asset, double length);
/// `clearcoatRoughnessFactor` as "Clearcoat roughness".
[[nodiscard]] QString spelledOut(QString name);
[[nodiscard]] QString sizeText(const Asset &asset, const glm::dvec3 &size);
/// An image's file name, less the words that all of the asset's begin with.
[[nodiscard]] QString distinctName(const Asset &asset, int image);

} // namespace Vitrine::Viewer

#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine::Pipeline {

/// The names of each kind of part that a program can look up: `nodes`, `meshes` and so on.
[[nodiscard]] VITRINE_API std::vector<std::pair<QString, QStringList>> namesByKind(const Asset &asset);

/// A line for each count, name or clip in which the second differs from the first.
[[nodiscard]] VITRINE_API QStringList structuralDifferences(const Asset &first, const Asset &second);

} // namespace Vitrine::Pipeline

#pragma once

#include <Vitrine/Bytes.h>

#include <QString>

namespace Vitrine {

enum class Truncation {
    NotSeen,
    Likely, ///< A sloppy writer leaves the same signs.
    Certain,
};

/// Whether a file of one of assimp's formats ends too soon. assimp reads half of some without a word, and blames other
/// things for the rest.
[[nodiscard]] Truncation truncationOf(const QString &suffix, const Bytes &content);

/// Whether one of assimp's messages says so in its own words.
[[nodiscard]] bool tellsOfEarlyEnd(const QString &message);

} // namespace Vitrine

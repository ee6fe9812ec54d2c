#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Bytes.h>

namespace Vitrine {

enum class ImageKind { Png, Jpeg, Webp, Avif, Ktx2, Dds, Radiance, OpenExr, Other };

/// Told from the content.
[[nodiscard]] VITRINE_API ImageKind imageKindOf(const Bytes &encoded);

} // namespace Vitrine

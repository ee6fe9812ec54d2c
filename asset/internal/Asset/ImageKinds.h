#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Bytes.h>

#include <QString>

namespace Vitrine {

enum class ImageKind { Png, Jpeg, Webp, Avif, Ktx2, Dds, Radiance, OpenExr, Other };

/// Told from the content.
[[nodiscard]] VITRINE_API ImageKind imageKindOf(const Bytes &encoded);

/// Why a KTX2 or DDS file is not read, if its header says that it holds a kind of texels that is not; else empty.
[[nodiscard]] VITRINE_API QString whyNotRead(const Bytes &encoded);

} // namespace Vitrine

#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Bytes.h>

#include <QSize>

#include <functional>
#include <optional>

namespace Vitrine {

/// The mip levels that a KTX2 file holds for a device.
struct StoredLevels {
    QSize size;
    int count = 1;
    bool hasAlpha = false;
    /// Each gives a level's bytes on any thread, or none if they are damaged.
    std::function<Bytes(int level)> rgba;
    std::function<Bytes(int level)> etc2; ///< With EAC if it has alpha. Empty unless the file is ETC1S.

    /// Empty for any other file, and for one with a damaged header.
    [[nodiscard]] VITRINE_API static std::optional<StoredLevels> of(const Bytes &encoded);
};

} // namespace Vitrine

#pragma once

#include <QStringList>

namespace Vitrine {

/// The names in one of an Asset's lists, in its order.
template <typename Parts>
[[nodiscard]] QStringList namesOf(const Parts &parts) {
    QStringList names;
    for (const auto &part : parts)
        names << part.name;
    return names;
}

} // namespace Vitrine

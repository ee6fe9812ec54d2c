#pragma once

#include <QRect>

namespace Vitrine {

/// One of the regions that a picture is drawn in. The first also draws what the others need, and the last applies the
/// effects to all of them.
struct Band {
    QRect region; ///< In pixels, from the bottom left. Empty is all.
    bool isFirst = true;
    bool isLast = true;
};

} // namespace Vitrine

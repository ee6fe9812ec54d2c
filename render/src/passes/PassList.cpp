#include "Pass.h"

#include <array>

namespace Vitrine {

std::vector<const Pass *> passesFor(const PassLayout &layout) {
    static constexpr std::array list{
        &reflectionPass, &clearPass,   &depthFillPass, &opaquePass,      &backdropPass,     &backgroundPass,
        &groundPass,     &displayPass, &coveragePass,  &behindGlassPass, &glassPass,        &transparentPass,
        &particlePass,   &overlayPass, &resolvePass,   &effectsPass,     &debugOverlayPass,
    };
    std::vector<const Pass *> needed;
    Pictures read = Picture::Output;
    for (auto next = list.rbegin(); next != list.rend(); ++next) {
        const Pass &pass = **next;
        if ((pass.writes & read) && (!pass.isNeeded || pass.isNeeded(layout))) {
            needed.insert(needed.begin(), &pass);
            read |= pass.reads;
        }
    }
    return needed;
}

} // namespace Vitrine

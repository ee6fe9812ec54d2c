#include "Pass.h"

#include <array>

namespace Vitrine {

std::vector<const Pass *> passesFor(const PassLayout &layout) {
    static constexpr std::array list{
        &clearPass,    &depthFillPass,   &opaquePass, &backdropPass,    &backgroundPass, &groundPass,  &displayPass,
        &coveragePass, &behindGlassPass, &glassPass,  &transparentPass, &overlayPass,    &resolvePass,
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

#include "PassBuilder.h"

namespace Vitrine {

const Pass backdropPass{
    .writes = Picture::Scene,
    .isNeeded = [](const PassLayout &layout) { return layout.backdrop; },
    .build =
        [](PassBuilder &builder) {
            Branch::fullScreen(builder.into(Picture::Scene), "stages/backdrop.frag", builder.defines(),
                               {.writesDepth = false});
        },
};

/// Sky boxes, and the ray tracer's shapes.
const Pass backgroundPass{
    .writes = Picture::Scene,
    .build =
        [](PassBuilder &builder) {
            Branch::sorted(Branch::stage(builder.into(Picture::Scene), Stage::background),
                           Qt3DRender::QSortPolicy::FrontToBack);
        },
};

const Pass groundPass{
    .writes = Picture::Scene,
    .isNeeded = [](const PassLayout &layout) { return layout.ground; },
    .build =
        [](PassBuilder &builder) {
            Branch::fullScreen(builder.into(Picture::Scene), "stages/ground.frag", builder.defines(),
                               {.blended = true, .writesDepth = false});
        },
};

} // namespace Vitrine

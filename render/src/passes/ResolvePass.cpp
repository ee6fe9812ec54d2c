#include "PassBuilder.h"

#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/qdebugoverlay.h>

namespace Vitrine {

using namespace Qt3DRender;

const Pass overlayPass{
    .writes = Picture::Scene,
    .build =
        [](PassBuilder &builder) {
            Branch::sorted(Branch::stage(builder.into(Picture::Scene), Stage::overlay), QSortPolicy::FrontToBack);
        },
};

const Pass resolvePass{
    .reads = Picture::Scene | Picture::DisplayLayer | Picture::FrontLayer,
    .writes = Picture::Output,
    .isNeeded = [](const PassLayout &layout) { return layout.effects.empty(); },
    .build =
        [](PassBuilder &builder) {
            QByteArrayList defines = builder.defines();
            if (builder.layout().displayLayer)
                defines << "DISPLAY_LAYER";
            if (builder.layout().displayLayer && builder.layout().frontRuns > 0)
                defines << "FRONT_LAYER";
            Branch::fullScreen(builder.output(), "core/resolve.frag", defines);
        },
};

const Pass debugOverlayPass{
    .writes = Picture::Output,
    .isNeeded = [](const PassLayout &layout) { return layout.debugOverlay; },
    .build = [](PassBuilder &builder) { new QNoDraw(new QDebugOverlay(builder.into(Picture::Output))); },
};

} // namespace Vitrine

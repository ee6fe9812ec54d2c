#include "PassBuilder.h"

namespace Vitrine {

const Pass clearPass{{}, Picture::Scene, nullptr, [](PassBuilder &builder) { builder.clearScene(); }};

const Pass depthFillPass{
    .writes = Picture::Scene,
    .isNeeded = [](const PassLayout &layout) { return layout.zFilling; },
    .build =
        [](PassBuilder &builder) {
            Branch::stage(Branch::writing(builder.meshes(builder.into(Picture::Scene)), false, false), Stage::opaque);
        },
};

const Pass opaquePass{
    .reads = Picture::Reflection,
    .writes = Picture::Scene,
    .build =
        [](PassBuilder &builder) {
            Branch::sorted(Branch::stage(builder.meshes(builder.into(Picture::Scene)), Stage::opaque),
                           Qt3DRender::QSortPolicy::FrontToBack);
        },
};

} // namespace Vitrine

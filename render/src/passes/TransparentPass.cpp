#include "DisplayPass.h"

namespace Vitrine {

using Qt3DRender::QSortPolicy;

namespace {

void drawTransparent(const PassBuilder &builder, Branch::Node *parent) {
    Branch::Node *stage = Branch::stage(builder.meshes(parent), Stage::transparent);
    if (builder.layout().backToFront)
        Branch::sorted(stage, QSortPolicy::BackToFront);
}

} // namespace

const Pass behindGlassPass{
    .reads = Picture::Scene,
    .writes = Picture::BehindGlass,
    .build =
        [](PassBuilder &builder) {
            Branch::Node *copy = builder.into(Picture::BehindGlass);
            Branch::fullScreen(copy, "stages/copy.frag", builder.defines(), {.testsDepth = false});
            drawTransparent(builder, copy);
        },
};

const Pass glassPass{
    .reads = Picture::BehindGlass | Picture::Reflection,
    .writes = Picture::Scene,
    .isNeeded = [](const PassLayout &layout) { return layout.glassLevels > 0; },
    .build =
        [](PassBuilder &builder) {
            Branch::sorted(Branch::stage(builder.meshes(builder.into(Picture::Scene)), Stage::transmissive),
                           QSortPolicy::BackToFront);
        },
};

/// Linear and display materials cannot share a target, so they take turns, from far to near.
const Pass transparentPass{
    .reads = Picture::Scene | Picture::DisplayLayer | Picture::FrontLayer | Picture::Reflection,
    .writes = Picture::Scene | Picture::FrontLayer,
    .build =
        [](PassBuilder &builder) {
            for (int run = 0; run <= builder.layout().frontRuns; ++run) {
                if (run > 0)
                    drawDisplayMaterials(builder, run);
                drawTransparent(builder, builder.linearRun(run, builder.into(Picture::Scene)));
            }
        },
};

const Pass particlePass{
    .writes = Picture::Scene,
    .isNeeded = [](const PassLayout &layout) { return layout.particles; },
    .build =
        [](PassBuilder &builder) {
            Branch::sorted(Branch::stage(builder.into(Picture::Scene), Stage::particles), QSortPolicy::BackToFront);
        },
};

} // namespace Vitrine

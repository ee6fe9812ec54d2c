#include "DisplayPass.h"

#include <Qt3DRender/QDepthTest>

namespace Vitrine {

using namespace Qt3DRender;

void drawDisplayMaterials(PassBuilder &builder, int run) {
    const auto drawInto = [&](Picture picture) {
        Branch::sorted(new QRenderPassFilter(builder.meshes(builder.displayRun(run, builder.into(picture)))),
                       QSortPolicy::BackToFront);
    };
    if (builder.layout().toneMapping == ToneMapping::Display)
        return drawInto(Picture::Scene);

    // These materials blend display values, so they are drawn over a tone-mapped copy of the scene. The pixels that
    // they touch are then turned back into light.
    const Picture layer = run == 0 ? Picture::DisplayLayer : Picture::FrontLayer;
    QByteArrayList underlay = builder.defines() << "UNDERLAY";
    if (run > 0)
        underlay << "DISPLAY_LAYER";
    if (builder.layout().seeThrough)
        Branch::clear(builder.into(layer), QClearBuffers::ColorBuffer);
    else
        Branch::fullScreen(builder.into(layer), "core/resolve.frag", underlay);
    drawInto(layer);
    Branch::fullScreen(builder.into(Picture::Scene), "core/adopt.frag",
                       builder.defines() << (run == 0 ? "LAYER displayColor" : "LAYER frontColor"),
                       {.blended = true, .writesDepth = false, .testsDepth = false});
}

const Pass displayPass{
    .reads = Picture::Scene | Picture::DisplayLayer,
    .writes = Picture::Scene | Picture::DisplayLayer,
    .isNeeded =
        [](const PassLayout &layout) { return layout.displayLayer || layout.toneMapping == ToneMapping::Display; },
    .build = [](PassBuilder &builder) { drawDisplayMaterials(builder, 0); },
};

/// Sets alpha to 1 wherever something opaque has been drawn.
const Pass coveragePass{
    .writes = Picture::Scene,
    .isNeeded = [](const PassLayout &layout) { return layout.seeThrough; },
    .build =
        [](PassBuilder &builder) {
            auto *covered = new QDepthTest;
            covered->setDepthFunction(QDepthTest::Greater);
            Branch::fullScreen(
                Branch::writing(Branch::withStates(builder.into(Picture::Scene), {covered}), false, true),
                "stages/solid.frag", {}, {.writesDepth = false});
        },
};

} // namespace Vitrine

#include "PassBuilder.h"

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>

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
    .build =
        [](PassBuilder &builder) {
            QByteArrayList defines = builder.defines();
            if (builder.layout().displayLayer)
                defines << "DISPLAY_LAYER";
            if (builder.layout().displayLayer && builder.layout().frontRuns > 0)
                defines << "FRONT_LAYER";
            Branch::Node *output = builder.into(Picture::Output);
            if (builder.layout().overOthers) {
                auto *premultiplied = new QBlendEquationArguments;
                premultiplied->setSourceRgba(QBlendEquationArguments::One);
                premultiplied->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
                output = Branch::withStates(output, {premultiplied, new QBlendEquation});
            }
            Branch::fullScreen(output, "core/resolve.frag", defines);
        },
};

} // namespace Vitrine

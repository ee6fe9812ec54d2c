#include "CustomPasses.h"

#include "ShaderGraphs.h"
#include "device/Workarounds.h"
#include "resources/Effects.h"
#include "resources/Shaders.h"

#include <Glsl/GlslConversion.h>
#include <Glsl/MaterialShaders.h>
#include <MaterialGen/LitShaders.h>

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

QBlendEquationArguments::Blending toQt(MaterialBlending::Factor factor) {
    using Qt3D = QBlendEquationArguments;
    using namespace Workaround;
    constexpr std::array factors{Qt3D::Zero,
                                 Qt3D::One,
                                 Qt3D::SourceColor,
                                 Qt3D::SourceAlpha,
                                 source1Alpha,
                                 source1Color,
                                 Qt3D::DestinationColor,
                                 Qt3D::DestinationAlpha,
                                 Qt3D::SourceAlphaSaturate,
                                 Qt3D::ConstantColor,
                                 Qt3D::ConstantAlpha,
                                 Qt3D::OneMinusSourceColor,
                                 Qt3D::OneMinusSourceAlpha,
                                 Qt3D::OneMinusDestinationAlpha,
                                 Qt3D::OneMinusDestinationColor,
                                 Qt3D::OneMinusConstantColor,
                                 Qt3D::OneMinusConstantAlpha,
                                 oneMinusSource1Alpha,
                                 oneMinusSource1Color,
                                 oneMinusSource1Color};
    static_assert(factors.size() == size_t(MaterialBlending::Factor::OneMinusSource1Color0) + 1);
    return factors[size_t(factor)];
}

void addBlending(QRenderPass *pass, const MaterialBlending &blending) {
    constexpr std::array functions{QBlendEquation::Add, QBlendEquation::Subtract, QBlendEquation::ReverseSubtract,
                                   QBlendEquation::Min, QBlendEquation::Max};
    auto *equation = new QBlendEquation;
    equation->setBlendFunction(functions[size_t(blending.function)]);
    auto *factors = new QBlendEquationArguments;
    factors->setSourceRgb(toQt(blending.sourceRgb));
    factors->setSourceAlpha(toQt(blending.sourceAlpha));
    factors->setDestinationRgb(toQt(blending.destinationRgb));
    factors->setDestinationAlpha(toQt(blending.destinationAlpha));
    pass->addRenderState(factors);
    pass->addRenderState(equation);
}

} // namespace

bool isBlended(const MaterialPass &pass, bool opaqueSurface) {
    using Type = MaterialPass::Type;
    return pass.type == Type::Transparent || pass.type == Type::MultiPassTransparent ||
           (pass.type == Type::TransparentAndOpaque && !opaqueSurface);
}

QShaderProgram *makeCustomProgram(const std::vector<StageCode> &stages, const QString &type) {
    std::array<ShaderSource, 3> sources;
    for (const StageCode &stage : stages) {
        const QString file = stage.placeOfLine(1).file;
        sources[size_t(stage.stage)] = {file.isEmpty() && stage.source ? type : file, stage.code};
    }
    const auto &[vertex, geometry, fragment] = sources;
    QShaderProgram *program = makeProgram(vertex, fragment, geometry);

    addGraphs(program, stages);
    return program;
}

void useVariantVertexShader(QShaderProgram *program, const DrawVariant &variant) {
    const QByteArray code = builtInShader("core/default.vert", variant.defines).code;
    // OpenGL ES links only stages of one version.
    const GlslVersion wanted = declaredVersion(program->vertexShaderCode());
    program->setVertexShaderCode(
        wanted.es ? convertGlsl({ShaderStage::Vertex, code}, declaredVersion(code), wanted).code : code);
}

void useClock(QShaderProgram *program, const QParameter &clock) {
    for (const auto stage : {QShaderProgram::Vertex, QShaderProgram::Geometry, QShaderProgram::Fragment})
        program->setShaderCode(stage, withWordRenamed(program->shaderCode(stage), "time", clock.name().toLatin1()));
}

QRenderPass *makeCustomPass(const MaterialPass &pass, QShaderProgram *program, const Surface &surface) {
    using Cull = MaterialPass::Cull;
    const bool blended = isBlended(pass, surface.opaque);
    const bool background = pass.type == MaterialPass::Type::Background;
    const bool blendsAsPbr = blended && surfaceOf(pass) && pass.blending == MaterialBlending();
    QRenderPass *made =
        makePass(blended ? Stage::transparent : (background ? Stage::background : Stage::opaque), program,
                 {.doubleSided = pass.cull == Cull::None || (pass.cull == Cull::Default && surface.doubleSided),
                  .mirrored = surface.mirrored,
                  .blended = blendsAsPbr,
                  .writesDepth = blendsAsPbr || (!blended && !background)});
    if (blended && !blendsAsPbr)
        addBlending(made, pass.blending);
    if (pass.cull == Cull::Front) {
        auto *culling = new QCullFace;
        culling->setMode(QCullFace::Front);
        made->addRenderState(culling);
    }
    return made;
}

} // namespace Vitrine

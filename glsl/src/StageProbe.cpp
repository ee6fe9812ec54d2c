#include "StageProbe.h"

#include "GlslangShader.h"

#include <Glsl/GlslTokens.h>

#include <algorithm>

namespace Vitrine {
namespace {

QByteArray probeName(qsizetype index) {
    return "vitrineProbe" + QByteArray::number(index);
}

/// Reflection gives the size of an array that is in use, so each expression becomes the size of one.
/// They are arrays of samplers, the one kind of uniform that every version and dialect allows outside a block.
QByteArray probeCode(const QByteArrayList &expressions) {
    QByteArray declarations;
    QByteArray uses;
    for (qsizetype index = 0; index < expressions.size(); ++index) {
        declarations += "uniform sampler2D " + probeName(index) + '[' + expressions[index] + "];\n";
        uses += probeName(index) + ';';
    }
    return "\n\n" + declarations + "void vitrineProbe() {" + uses + "}\n";
}

void noteSize(const glslang::TObjectReflection &object, StageProbe &probe) {
    // An array of structs is listed by element, as `lights[2].color`.
    const GlslTokens path = tokenize(QByteArray::fromStdString(object.name));
    int &size = probe.sizes[path[0].text];
    size = std::max(size, matchesAt(path, 1, {"["}) ? path[2].text.toInt() + 1 : object.size);
}

} // namespace

StageProbe probeStage(const GlslSource &source, GlslDialect dialect, const QByteArrayList &expressions) {
    GlslangShader shader({source.stage, source.code + probeCode(expressions)}, dialect);
    shader.get().setAutoMapBindings(true);
    glslang::TProgram program;
    program.addShader(&shader.get());
    StageProbe probe;
    // A stage that does not link here does not link in its program either, and is reported there.
    if (!shader.compile() || !program.link(EShMessages(shader.rules() | EShMsgKeepUncalled)))
        return probe;

    program.buildReflection(EShReflectionIntermediateIO | EShReflectionSeparateBuffers);
    for (int index = 0; index < program.getNumUniformVariables(); ++index)
        noteSize(program.getUniform(index), probe);
    for (int index = 0; index < program.getNumPipeInputs(); ++index) {
        noteSize(program.getPipeInput(index), probe);
        probe.inputsRead << QByteArray::fromStdString(program.getPipeInput(index).name);
    }
    for (qsizetype index = 0; index < expressions.size(); ++index)
        probe.values[expressions[index]] = probe.sizes.take(probeName(index));
    return probe;
}

} // namespace Vitrine

#pragma once

#include <Vitrine/GlslReflection.h>

#include <functional>

namespace Vitrine {

/// A stage of desktop GLSL as the body of a CustomMaterial's snippet, which may declare no uniform, input or output.
/// Those become plain globals, and each global's name, main() too, gets `vitrine_` before it.
struct Quick3DStage {
    struct Variable {
        QByteArray type;
        QByteArray name; ///< As it was written.
        int arraySize = 0;
        int line = 0;
    };

    QByteArray code;              ///< Line numbers are those of the source.
    std::vector<Variable> inputs; ///< Only those that are read.
    std::vector<Variable> outputs;
    QByteArray modelUniforms; ///< Statements that set the former uniforms again which depend on `vitrineModel`.
    std::vector<GlslMessage> errors;
};

/// The expression that stands for a uniform, such as `eyePosition` or `properties.gain`. Empty if there is none.
using UniformValue = std::function<QByteArray(const QByteArray &name)>;

[[nodiscard]] Quick3DStage toQuick3DStage(const GlslSource &source, const QByteArrayList &entries,
                                          const UniformValue &valueOf);

} // namespace Vitrine

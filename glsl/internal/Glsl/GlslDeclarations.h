#pragma once

#include <Glsl/GlslTokens.h>

namespace Vitrine {

/// A statement that declares uniforms, inputs, outputs or a struct, such as `uniform mat4 a, b;` or a block.
struct GlslDeclaration {
    struct Variable {
        QByteArray type;
        GlslToken *name = nullptr;
        QByteArrayList arraySizes; ///< As written, the outermost first. That of `[]` is empty.
        bool hasInitializer = false;
    };

    std::vector<GlslToken *> tokens; ///< From the first qualifier to the semicolon.
    QByteArray storage;              ///< `uniform`, `in`, `out`, `attribute` or `varying`; empty for a bare struct.
    QByteArray block;                ///< The name of a block; else empty.
    QByteArray structName;           ///< The name of a struct that is defined here; else empty.
    std::vector<Variable> members;   ///< Of the block or the struct.
    std::vector<Variable> variables; ///< For a block, its instance, if it names one.

    /// The value of a layout qualifier such as `binding`, as written; or empty.
    [[nodiscard]] VITRINE_API QByteArray layout(const QByteArray &qualifier) const;
};

/// The declarations point into `tokens`. Those in branches that the preprocessor leaves out are found too.
[[nodiscard]] VITRINE_API std::vector<GlslDeclaration> findDeclarations(GlslTokens &tokens);
/// Only those of uniforms and uniform blocks.
[[nodiscard]] VITRINE_API std::vector<GlslDeclaration> findUniformDeclarations(GlslTokens &tokens);

} // namespace Vitrine

#pragma once

#include <QByteArray>

#include <vector>

namespace Vitrine {

/// A word, a number or one character of punctuation.
struct GlslToken {
    QByteArray gap; ///< The spaces and comments before it.
    QByteArray text;
    int line = 1;
    bool inDirective = false;
};

/// The last token has no text, and holds the gap at the end. Macros are not expanded.
[[nodiscard]] std::vector<GlslToken> tokenize(const QByteArray &code);
[[nodiscard]] QByteArray join(const std::vector<GlslToken> &tokens);

/// `uniform mat4 a, b;`, or a uniform block.
struct UniformDeclaration {
    struct Variable {
        QByteArray type;
        GlslToken *name = nullptr;
        bool isArray = false;
        bool hasInitializer = false;
    };

    std::vector<GlslToken *> tokens; ///< From the first qualifier to the semicolon.
    std::vector<Variable> variables; ///< A block's members.
    QByteArray block;                ///< Empty for plain uniforms.
    QByteArray instance;
    int binding = -1;
};

/// The declarations point into `tokens`. Those that the preprocessor leaves out are found too.
[[nodiscard]] std::vector<UniformDeclaration> findUniformDeclarations(std::vector<GlslToken> &tokens);

} // namespace Vitrine

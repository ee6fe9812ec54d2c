#pragma once

#include <Vitrine/Api.h>

#include <QByteArrayList>

#include <span>
#include <vector>

namespace Vitrine {

/// A word, the digits of a number, or one character of punctuation.
/// A rewrite changes `text` and leaves the line breaks in `gap`, so a compiler's line numbers stay right.
struct GlslToken {
    QByteArray gap; ///< The spaces and comments before it.
    QByteArray text;
    int line = 1;
    bool inDirective = false;
    bool startsDirective = false;
};

using GlslTokens = std::vector<GlslToken>;

enum class GlslComments { Keep, TurnIntoSpaces };

/// The last token has no text, and holds the gap at the end. Macros are not expanded.
[[nodiscard]] VITRINE_API GlslTokens tokenize(const QByteArray &code, GlslComments comments = GlslComments::Keep);
[[nodiscard]] VITRINE_API QByteArray join(std::span<const GlslToken> tokens);

/// Whether the token is made of letters, digits and underscores.
[[nodiscard]] VITRINE_API bool isWord(const GlslToken &token);
/// Whether the tokens from `index` on have these texts.
[[nodiscard]] VITRINE_API bool matchesAt(const GlslTokens &tokens, size_t index, const QByteArrayList &texts);
/// Takes the tokens' text out of the code.
VITRINE_API void eraseText(std::span<GlslToken> tokens);

/// One line for the preprocessor.
struct GlslDirective {
    std::span<GlslToken> tokens; ///< From the `#` on.
    QByteArray name;             ///< `version`, `ifdef` and so on.
    QByteArray argument;         ///< The token after the name.
    int depthAfter = 0;          ///< How many conditionals are open after it.
};

/// The directives point into `tokens`.
[[nodiscard]] VITRINE_API std::vector<GlslDirective> findDirectives(GlslTokens &tokens);

/// The first line, from 1, on which the tokens of `words` follow each other; or 0.
[[nodiscard]] VITRINE_API int lineOfWords(const QByteArray &code, const QByteArray &words);

/// Whether a `uniform` statement outside a block has the name. Macros and all branches of an #if count.
[[nodiscard]] VITRINE_API bool declaresUniform(const QByteArray &code, const QByteArray &name);

struct GlslVersion {
    int number = 0; ///< 0 if the source does not say.
    bool es = false;

    /// From before `in` and `out` took the place of `attribute`, `varying` and `gl_FragColor`.
    [[nodiscard]] bool isLegacy() const { return number < (es ? 300 : 150); }

    bool operator==(const GlslVersion &) const = default;
};

[[nodiscard]] VITRINE_API GlslVersion declaredVersion(const QByteArray &code);
/// Whether the code starts with a #version that gives no number.
[[nodiscard]] VITRINE_API bool hasUnreadableVersion(const QByteArray &code);

} // namespace Vitrine

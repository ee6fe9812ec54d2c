#pragma once

#include <Glsl/GlslTokens.h>

#include <QSet>

// What lets two pieces of GLSL that know nothing of each other stand in one shader. Line numbers stay as they are.

namespace Vitrine {

/// The functions, variables, structs and macros that the code defines outside its functions.
[[nodiscard]] VITRINE_API QSet<QByteArray> globalNames(const GlslTokens &tokens);

/// Puts `prefix` before each use of one of the names, but where it is the member of a struct.
VITRINE_API void addPrefix(GlslTokens &tokens, const QSet<QByteArray> &names, const QByteArray &prefix);

/// Prefixes all global names but those of uniforms, and those in `kept`.
[[nodiscard]] VITRINE_API QByteArray withPrivateNames(const QByteArray &code, const QByteArray &prefix,
                                                      const QSet<QByteArray> &kept = {});

[[nodiscard]] VITRINE_API bool definesFunction(const QByteArray &code, const QByteArray &name);

/// Leaves out the functions that none of the `entries` reaches, which may use what its stage lacks.
[[nodiscard]] VITRINE_API QByteArray withOnlyFunctionsOf(const QByteArray &code, const QByteArrayList &entries);

} // namespace Vitrine

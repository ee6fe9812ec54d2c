#include "ShaderRewrite.h"

#include "resources/Shaders.h"

namespace Vitrine {

ShaderSource ShaderRewrite::apply(const ShaderSource &source) const {
    static const QByteArray camera = builtInShader("omat/camera.glsl").code;
    const QByteArray code = rewriteEngineShader(source.code, source.path, {derived, derivedBlocks, camera});
    return {source.path, code + "\n\n// " + assigned.join(' ').toLatin1() + '\n'};
}

} // namespace Vitrine

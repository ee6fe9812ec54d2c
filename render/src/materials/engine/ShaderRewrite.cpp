#include "ShaderRewrite.h"

#include "UserShader.h"
#include "resources/Shaders.h"

#include <Glsl/EsTranslation.h>
#include <Glsl/GlslConversion.h>

namespace Vitrine {

ShaderSource ShaderRewrite::apply(const ShaderSource &source) const {
    static const QByteArray camera = builtInShader("omat/camera.glsl").code;
    const QByteArray code = rewriteEngineShader(source.code, source.path, {derived, derivedBlocks, camera});
    QStringList roots;
    for (const QString &name : assigned)
        roots << rewrittenName(rootName(name));
    const QString lists = assignedUniformsPragma + (' ' + roots.join(' ')) + "\n// " + assigned.join(' ');
    return {source.path, withoutPrecisionStatements(code) + "\n\n" + lists.toLatin1() + '\n'};
}

} // namespace Vitrine

#include <MaterialGen/LitShaders.h>

#include <Glsl/GlslDeclarations.h>
#include <Glsl/GlslGlobals.h>
#include <Vitrine/Files.h>

#include <algorithm>
#include <numeric>

namespace Vitrine {
namespace {

bool includesLighting(const QByteArray &line) {
    return line.contains(lightingInclude) && line.simplified().startsWith("#pragma include <");
}

/// Only what the shader names, so that a texture of another pass takes no unit.
QByteArray surfaceUniforms(const MaterialDescription &description, const MaterialShader &surface) {
    QSet<QByteArray> words;
    for (const GlslToken &token : tokenize(surface.code))
        words << token.text;
    QByteArray members;
    QByteArray others;
    for (const MaterialProperty &property : description.properties) {
        const QByteArray name = property.name.toLatin1();
        if (words.contains(name))
            members += property.glslType().toLatin1() + ' ' + name + "; ";
        if (property.type == MaterialProperty::Type::Texture2D && words.contains(name + "Transform") &&
            !description.property(property.name + "Transform"))
            others += "uniform mat3 " + name + "Transform; ";
    }
    if (words.contains("time") && !description.property("time"))
        others += "uniform float time;";
    return (members.isEmpty() ? members : "struct Properties { " + members + "}; uniform Properties properties; ") +
           others + '\n';
}

} // namespace

int lineOfLightingInclude(const MaterialShader &shader) {
    if (!shader.code.contains(lightingInclude))
        return 0;
    const QByteArrayList lines = shader.code.split('\n');
    const auto found = std::ranges::find_if(lines, includesLighting);
    return found == lines.end() ? 0 : int(found - lines.begin()) + 1;
}

QByteArray withLighting(const QByteArray &code, const QByteArray &functions) {
    if (!code.contains(lightingInclude))
        return code;
    QByteArrayList lines = code.split('\n');
    QByteArray once = functions;
    for (QByteArray &line : lines) {
        if (includesLighting(line))
            line = std::exchange(once, {});
    }
    return lines.join('\n');
}

const MaterialShader *surfaceOf(const MaterialPass &pass) {
    return !pass.shaders.empty() && pass.shaders.front().isSurface ? &pass.shaders.front() : nullptr;
}

bool isLitByScene(const MaterialDescription &description) {
    return std::ranges::any_of(description.passes, [](const MaterialPass &pass) {
        return surfaceOf(pass) || std::ranges::any_of(pass.shaders, lineOfLightingInclude);
    });
}

bool movesVertices(const MaterialShader &surface) {
    return definesFunction(surface.code, "vertex");
}

bool mentions(const MaterialShader &shader, const QByteArray &word) {
    return lineOfWords(shader.code, word) > 0;
}

void checkSurfaceForm(const MaterialShader &surface) {
    const auto refuse = [&](int line, const QString &cause) { throw InputError{surface.placeOfLine(line), cause}; };
    GlslTokens tokens = tokenize(surface.code);
    for (const GlslDirective &directive : findDirectives(tokens)) {
        if (directive.name == "version" || directive.name == "extension")
            refuse(directive.tokens.front().line, "a Surface shader serves every API, so it has no #" + directive.name);
    }
    if (const int line = lineOfLightingInclude(surface))
        refuse(line, "a Surface shader is lit without this include");
    for (const GlslDeclaration &declaration : findDeclarations(tokens)) {
        if (!declaration.storage.isEmpty() || declaration.structName == "Properties")
            refuse(declaration.tokens.front()->line, "a Surface shader declares no uniforms, inputs or outputs; each "
                                                     "property is already there, as properties.NAME");
    }
    if (definesFunction(surface.code, "main") || !definesFunction(surface.code, "surface"))
        refuse(lineOfWords(surface.code, "main"),
               "a Surface shader has the function \"void surface(inout Surface s)\", and no main()");
}

StageCode surfaceCode(const MaterialDescription &description, const MaterialShader &surface, ShaderStage stage) {
    static const Bytes structs = readFile(":/vitrine/materialgen/surface-inputs.glsl");
    const QByteArray head = structs.rawArray() + surfaceUniforms(description, surface);
    const QByteArray entry = stage == ShaderStage::Vertex ? "vertex" : "surface";
    StageCode code{stage, &surface, head + withOnlyFunctionsOf(surface.code, {entry}) + '\n'};
    code.sourceLines.resize(size_t(code.code.count('\n')));
    std::iota(code.sourceLines.begin() + head.count('\n'), code.sourceLines.end(), 0);
    return code;
}

} // namespace Vitrine

#include <Glsl/MaterialShaders.h>

#include <Glsl/GlslDeclarations.h>

#include <algorithm>

namespace Vitrine {
namespace {

bool isModelMatrix(const QByteArray &word) {
    static const QByteArrayList beginnings{"modelMatrix",        "modelView",        "modelNormal",
                                           "inverseModelMatrix", "inverseModelView", "inverseModelNormal"};
    return word == "mvp" ||
           std::ranges::any_of(beginnings, [&](const QByteArray &beginning) { return word.startsWith(beginning); });
}

/// The members of a block with no instance name are global names.
bool isGlobalBlockMember(GlslTokens &tokens, const QByteArray &name) {
    return std::ranges::any_of(findUniformDeclarations(tokens), [&](const GlslDeclaration &declaration) {
        return declaration.variables.empty() &&
               std::ranges::any_of(declaration.members, [&](const auto &member) { return member.name->text == name; });
    });
}

} // namespace

ShaderNeeds findShaderNeeds(const QByteArray &code) {
    ShaderNeeds needs{.time = declaresUniform(code, "time")};
    for (const GlslToken &token : tokenize(code)) {
        needs.modelMatrix |= isModelMatrix(token.text);
        needs.normals |= token.text.contains("worldNormal") || token.text.contains("vertexNormal");
        needs.tangents |= token.text.contains("worldTangent") || token.text.contains("vertexTangent");
    }
    return needs;
}

QByteArray checkableCode(const QByteArray &code, GlslDialect dialect) {
    GlslTokens tokens = tokenize(code);
    for (const GlslDirective &directive : findDirectives(tokens)) {
        if (directive.name == "line")
            eraseText(directive.tokens);
    }
    static const QByteArrayList automatic{"=", "auto"};
    int number = 0;
    for (size_t index = 0; dialect == GlslDialect::Vulkan && index < tokens.size(); ++index) {
        const QByteArray &word = tokens[index].text;
        if ((word == "binding" || word == "location") && matchesAt(tokens, index + 1, automatic))
            tokens[index + 2].text = QByteArray::number(number++);
    }
    return join(tokens);
}

QByteArray withWordRenamed(const QByteArray &code, const QByteArray &from, const QByteArray &to) {
    GlslTokens tokens = tokenize(code);
    for (GlslToken &token : tokens) {
        if (token.text == from)
            token.text = to;
    }
    return join(tokens);
}

QByteArray withSectionMain(const QByteArray &code, const QByteArray &sectionMain) {
    if (code.endsWith(sectionMain))
        return code;
    GlslTokens tokens = tokenize(code);
    for (size_t index = 0; index + 1 < tokens.size(); ++index) {
        if (tokens[index].text == "main" && tokens[index + 1].text == "(")
            tokens[index].text = "mainBeforeSection";
    }
    const QByteArray camera = "inverseViewProjectionMatrix";
    const bool hasCamera = declaresUniform(code, camera) || isGlobalBlockMember(tokens, camera);
    return join(tokens) + (hasCamera ? "\n#define SECTION_HAS_CAMERA\n" : "\n") + sectionMain;
}

} // namespace Vitrine

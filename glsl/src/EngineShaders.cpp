#include <Glsl/EngineShaders.h>

#include <Glsl/GlslDeclarations.h>
#include <Vitrine/Diagnostic.h>

#include <QHash>
#include <QSet>

namespace Vitrine {
namespace {

void renameReserved(GlslTokens &tokens) {
    static const QSet<QByteArray> reserved = [] {
        const QByteArrayList names =
            QByteArray("modelMatrix viewMatrix projectionMatrix modelView viewProjectionMatrix modelViewProjection mvp "
                       "inverseModelMatrix inverseViewMatrix inverseProjectionMatrix inverseModelView "
                       "inverseViewProjectionMatrix inverseModelViewProjection modelNormalMatrix modelViewNormal "
                       "viewportMatrix inverseViewportMatrix aspectRatio exposure gamma time eyePosition "
                       "skinningPalette lightCount lights light_0 light_1 light_2 light_3 light_4 light_5 light_6 "
                       "light_7 envLight envLightCount envLightIrradiance envLightSpecular")
                .split(' ');
        return QSet<QByteArray>(names.begin(), names.end());
    }();
    for (GlslToken &token : tokens) {
        if (reserved.contains(token.text))
            token.text.prepend("user_");
    }
}

QByteArray computed(const QByteArray &name) {
    return "vitrine_" + name + "()";
}

/// The uniform stays under another name, so whatever else its declaration holds is left alone.
void deriveUniforms(const GlslDeclaration &declaration, const QStringList &derived) {
    for (const GlslDeclaration::Variable &variable : declaration.variables) {
        QByteArray &name = variable.name->text;
        if (!derived.contains(QString::fromLatin1(name)))
            continue;
        declaration.tokens.back()->text += ' ' + variable.type + ' ' + name + " = " + computed(name) + ';';
        name.prepend("unused_");
    }
}

/// What each member reads, by its std140 offset: its name is the shader's own choice.
QByteArrayList cameraValues(const GlslDeclaration &block, const QString &file) {
    static const QHash<QByteArray, int> sizes{{"int", 4},   {"float", 4}, {"vec2", 8},
                                              {"vec3", 12}, {"vec4", 16}, {"mat4", 64}};
    static const QHash<int, QByteArray> members{
        {0, "view"}, {64, "projection"}, {128, "cameraPos"}, {144, "cameraDir"}};
    constexpr int matricesEnd = 128;
    QByteArrayList values;
    int offset = 0;
    for (const GlslDeclaration::Variable &member : block.members) {
        const int size = sizes.value(member.type);
        const int alignment = size > 8 ? 16 : std::max(size, 1);
        offset = (offset + alignment - 1) / alignment * alignment;
        if (size == 0 || !member.arraySizes.isEmpty() || (offset < matricesEnd) != (member.type == "mat4")) {
            throw InputError{{file, member.name->line},
                             QString("\"%1\" does not fit the camera block, which is mat4 view, mat4 projection, "
                                     "vec3 cameraPos and vec3 cameraDir")
                                 .arg(QString::fromLatin1(member.name->text))};
        }
        values << member.type + '(' + (members.contains(offset) ? computed(members[offset]) : "0") + ')';
        offset += size;
    }
    return values;
}

void deriveBlock(const GlslDeclaration &block, const QString &file) {
    const QByteArrayList values = cameraValues(block, file);
    const bool named = !block.variables.empty();
    QByteArray code;
    for (size_t i = 0; i < block.members.size(); ++i) {
        const GlslDeclaration::Variable &member = block.members[i];
        code += member.type + ' ' + member.name->text + (named ? "" : " = " + values[qsizetype(i)]) + "; ";
    }
    if (named) {
        const QByteArray type = "block_" + block.block;
        code = "struct " + type + " { " + code + "}; " + type + ' ' + block.variables.front().name->text + " = " +
               type + '(' + values.join(", ") + ");";
    }
    for (GlslToken *token : block.tokens)
        token->text.clear();
    block.tokens.back()->text = code;
}

/// The first token after the leading directives, which may turn on extensions, that no #if encloses.
GlslToken &startOfCode(GlslTokens &tokens) {
    GlslToken *start = &tokens.front();
    GlslToken *next = start;
    for (const GlslDirective &directive : findDirectives(tokens)) {
        if (&directive.tokens.front() != next)
            break;
        next += directive.tokens.size();
        if (directive.depthAfter == 0)
            start = next;
    }
    return *start;
}

} // namespace

QByteArray rewriteEngineShader(const QByteArray &code, const QString &file, const DerivedUniforms &derived) {
    GlslTokens tokens = tokenize(code);
    renameReserved(tokens);
    if (derived.uniforms.isEmpty() && derived.cameraBlocks.isEmpty())
        return join(tokens);
    GlslToken &start = startOfCode(tokens);
    start.gap += '\n' + derived.functions + "#line " + QByteArray::number(start.line) + '\n';
    for (const GlslDeclaration &declaration : findUniformDeclarations(tokens)) {
        if (declaration.block.isEmpty())
            deriveUniforms(declaration, derived.uniforms);
        else if (derived.cameraBlocks.contains(QString::fromLatin1(declaration.block)))
            deriveBlock(declaration, file);
    }
    return join(tokens);
}

QString rewrittenName(const QString &name) {
    GlslTokens tokens = tokenize(name.toLatin1());
    renameReserved(tokens);
    return QString::fromLatin1(join(tokens));
}

} // namespace Vitrine

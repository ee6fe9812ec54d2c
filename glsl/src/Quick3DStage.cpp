#include <Glsl/Quick3DStage.h>

#include "GlslangShader.h"

#include <Glsl/GlslDeclarations.h>
#include <Glsl/GlslGlobals.h>

#include <algorithm>

namespace Vitrine {
namespace {

constexpr int maxVaryings = 16;
const QByteArray ownPrefix = "vitrine_";

QByteArray writtenName(const GlslToken &token) {
    return token.text.startsWith(ownPrefix) ? token.text.sliced(ownPrefix.size()) : token.text;
}

class StageRewriter {
public:
    StageRewriter(const GlslSource &source, const QByteArrayList &entries, const UniformValue &valueOf)
        : m_stage(source.stage), m_valueOf(valueOf) {
        // Qt does not look into directives, so none may be left.
        GlslTokens expanded = tokenize(GlslangShader(source, GlslDialect::OpenGL).preprocessed());
        for (const GlslDirective &directive : findDirectives(expanded))
            eraseText(directive.tokens);
        m_tokens = tokenize(withOnlyFunctionsOf(join(expanded), entries));
    }

    Quick3DStage rewrite() {
        QSet<QByteArray> names = globalNames(m_tokens);
        // Qt's keywords are in capitals, and it replaces them in any scope.
        for (const GlslToken &token : m_tokens) {
            if (token.text.size() > 3 && token.text.isUpper() && token.text[0] >= 'A' && token.text[0] <= 'Z')
                names << token.text;
        }
        addPrefix(m_tokens, names, ownPrefix);
        m_declarations = findDeclarations(m_tokens);
        for (const GlslDeclaration &declaration : m_declarations) {
            if (!declaration.block.isEmpty())
                refuse(*declaration.tokens.front(), "Qt Quick 3D takes no block of uniforms, inputs or outputs");
            else if (declaration.storage == "uniform")
                rewriteUniforms(declaration);
            else if (!declaration.storage.isEmpty())
                rewriteInterface(declaration);
        }
        replaceWord("gl_VertexID", "gl_VertexIndex");
        replaceWord("gl_InstanceID", "gl_InstanceIndex");
        replaceWord("dFdy", "vitrineUpwards");
        m_result.code = join(m_tokens);
        return m_result;
    }

private:
    using Variable = GlslDeclaration::Variable;

    void refuse(const GlslToken &where, const QString &cause) {
        m_result.errors.push_back({Severity::Error, m_stage, where.line, cause});
    }
    void refuseUniform(const GlslToken &where, const QByteArray &name) {
        refuse(where, QString("nothing sets the uniform \"%1\" on Qt Quick 3D").arg(name));
    }

    [[nodiscard]] bool isUsed(const GlslToken &name) const {
        return std::ranges::count(m_tokens, name.text, &GlslToken::text) > 1;
    }

    void replaceWord(const QByteArray &from, const QByteArray &to) {
        for (GlslToken &token : m_tokens) {
            if (token.text == from)
                token.text = to;
        }
    }

    static void eraseQualifiers(const GlslDeclaration &declaration) {
        for (GlslToken *token : declaration.tokens) {
            if (token->text == "struct" || token->text == declaration.variables.front().type)
                break;
            token->text.clear();
        }
    }

    void rewriteInterface(const GlslDeclaration &declaration) {
        const bool isFlat = std::ranges::count(declaration.tokens, QByteArray("flat"), &GlslToken::text) > 0;
        for (const Variable &variable : declaration.variables) {
            const Quick3DStage::Variable found{variable.type, writtenName(*variable.name),
                                               variable.arraySizes.value(0).toInt(), variable.name->line};
            if (declaration.storage == "out")
                m_result.outputs.push_back(found);
            else if (isUsed(*variable.name) && isFlat)
                refuse(*variable.name, "Qt Quick 3D 6.4 has no flat inputs");
            else if (isUsed(*variable.name) && !variable.arraySizes.isEmpty() &&
                     (found.arraySize <= 0 || found.arraySize > maxVaryings))
                refuse(*variable.name,
                       QString("for Qt Quick 3D, give the size of this array as a number up to %1").arg(maxVaryings));
            else if (isUsed(*variable.name))
                m_result.inputs.push_back(found);
        }
        if (!declaration.variables.empty())
            eraseQualifiers(declaration);
    }

    void rewriteUniforms(const GlslDeclaration &declaration) {
        bool isNeeded = !declaration.structName.isEmpty();
        for (const Variable &variable : declaration.variables) {
            const QByteArray name = writtenName(*variable.name);
            const auto type = std::ranges::find(m_declarations, variable.type, &GlslDeclaration::structName);
            if (!isUsed(*variable.name))
                continue;
            const QByteArray value = name == "properties" && type != m_declarations.end()
                                         ? structValue(*variable.name, *type)
                                         : m_valueOf(name);
            if (value.isEmpty() || !variable.arraySizes.isEmpty()) {
                if (!variable.hasInitializer)
                    refuseUniform(*variable.name, name);
            } else if (variable.type.contains("sampler")) {
                replaceWord(QByteArray(variable.name->text), value);
                continue;
            } else if (!variable.hasInitializer) {
                const QByteArray assignment = " = " + variable.type + '(' + value + ')';
                if (value.contains("vitrineModel"))
                    m_result.modelUniforms += "    " + variable.name->text + assignment + ";\n";
                variable.name->text += assignment;
            }
            isNeeded = true;
        }
        if (isNeeded && !declaration.variables.empty())
            return eraseQualifiers(declaration);
        for (GlslToken *token : declaration.tokens)
            token->text.clear();
    }

    /// The arguments of the struct's constructor. A sampler cannot be among them, so its uses are replaced.
    QByteArray structValue(const GlslToken &variable, const GlslDeclaration &type) {
        QByteArrayList arguments;
        for (const Variable &member : type.members) {
            const QByteArray name = "properties." + member.name->text;
            const QByteArray value = m_valueOf(name);
            const bool isSampler = member.type.contains("sampler");
            const QByteArrayList use{variable.text, ".", member.name->text};
            for (size_t index = 0; index < m_tokens.size(); ++index) {
                if (!matchesAt(m_tokens, index, use))
                    continue;
                if (value.isEmpty()) {
                    refuseUniform(m_tokens[index], name);
                } else if (isSampler) {
                    eraseText(std::span(m_tokens).subspan(index, 3));
                    m_tokens[index].text = value;
                }
            }
            arguments << (isSampler ? "0.0" : member.type + '(' + (value.isEmpty() ? "0" : value) + ')');
        }
        for (GlslToken *token : type.tokens) {
            if (std::ranges::count(type.members, token->text, &Variable::type) > 0 && token->text.contains("sampler"))
                token->text = "float";
        }
        return arguments.join(", ");
    }

    ShaderStage m_stage;
    const UniformValue &m_valueOf;
    GlslTokens m_tokens;
    std::vector<GlslDeclaration> m_declarations;
    Quick3DStage m_result;
};

} // namespace

Quick3DStage toQuick3DStage(const GlslSource &source, const QByteArrayList &entries, const UniformValue &valueOf) {
    return StageRewriter(source, entries, valueOf).rewrite();
}

} // namespace Vitrine

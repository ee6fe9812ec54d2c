#include "EsUniforms.h"

#include <Glsl/GlslDeclarations.h>

#include <algorithm>
#include <map>

namespace Vitrine {
namespace {

QByteArray bracketsOf(const GlslDeclaration::Variable &variable) {
    return variable.arraySizes.isEmpty() ? QByteArray() : '[' + variable.arraySizes.join("][") + ']';
}

/// Knows the type that stands in for one that Qt3D cannot set, and how to copy from it.
class StandIns {
public:
    /// Gives a struct with such members a twin.
    void addStruct(const GlslDeclaration &declaration) {
        QByteArray twin;
        bool differs = false;
        for (const GlslDeclaration::Variable &member : declaration.members) {
            differs |= typeFor(member.type) != member.type;
            twin += typeFor(member.type) + ' ' + member.name->text + bracketsOf(member) + "; ";
        }
        m_structs[declaration.structName] = {declaration.members, differs};
        if (differs)
            declaration.tokens.back()->text += " struct " + typeFor(declaration.structName) + " { " + twin + "};";
    }

    [[nodiscard]] QByteArray typeFor(const QByteArray &type) const {
        if (const auto found = m_structs.find(type); found != m_structs.end())
            return found->second.differs ? "vitrineStored" + type : type;
        if (type == "uint" || type.startsWith("uvec"))
            return type == "uint" ? "int" : 'i' + type.mid(1);
        return type.startsWith("mat") && type.size() == 6 ? QByteArray("mat") + std::max(type[3], type[5]) : type;
    }

    /// Statements that copy `from` to `to`, each followed by `path`.
    [[nodiscard]] QByteArray copy(const GlslDeclaration::Variable &variable, const QByteArray &to,
                                  const QByteArray &from, QByteArray path = {}) const {
        QByteArray code;
        for (const QByteArray &size : variable.arraySizes) {
            const QByteArray index = "vitrineIndex" + QByteArray::number(path.count('['));
            code += "for (int " + index + " = 0; " + index + " < " + size + "; ++" + index + ") ";
            path += '[' + index + ']';
        }
        const auto found = m_structs.find(variable.type);
        if (found == m_structs.end())
            return code + to + path + " = " + variable.type + '(' + from + path + "); ";
        code += "{ ";
        for (const GlslDeclaration::Variable &member : found->second.members)
            code += copy(member, to, from, path + '.' + member.name->text);
        return code + "} ";
    }

private:
    struct Struct {
        std::vector<GlslDeclaration::Variable> members;
        bool differs = false;
    };
    std::map<QByteArray, Struct> m_structs;
};

GlslToken &tokenOf(const GlslDeclaration &declaration, const QByteArray &text) {
    return **std::ranges::find(declaration.tokens, text, &GlslToken::text);
}

void renameFrom(std::span<GlslToken> tokens, const QByteArray &from, const QByteArray &to) {
    for (size_t index = 1; index < tokens.size(); ++index) {
        if (tokens[index].text == from && tokens[index - 1].text != ".")
            tokens[index].text = to;
    }
}

} // namespace

QByteArray withSettableUniforms(const QByteArray &code, const QByteArrayList &assigned) {
    GlslTokens tokens = tokenize(code);
    StandIns standIns;
    QByteArray copies;
    for (const GlslDeclaration &declaration : findDeclarations(tokens)) {
        if (!declaration.structName.isEmpty())
            standIns.addStruct(declaration);
        if (declaration.storage != "uniform" || !declaration.block.isEmpty() || declaration.variables.empty())
            continue;
        const GlslDeclaration::Variable &uniform = declaration.variables.front();
        const QByteArray name = uniform.name->text;
        GlslToken *end = declaration.tokens.back();
        if (uniform.hasInitializer && !assigned.contains(name)) {
            tokenOf(declaration, "uniform").text.clear();
            continue;
        }
        if (uniform.hasInitializer)
            eraseText({&tokenOf(declaration, "="), end});
        if (const QByteArray stored = standIns.typeFor(uniform.type); stored != uniform.type) {
            const QByteArray copy = "vitrineCopyOf" + name;
            tokenOf(declaration, uniform.type).text = stored;
            renameFrom({end, &tokens.back()}, name, copy);
            end->text += ' ' + uniform.type + ' ' + copy + bracketsOf(uniform) + ';';
            copies += standIns.copy(uniform, copy, name);
        }
    }
    for (size_t index = 0; index < tokens.size(); ++index) {
        if (matchesAt(tokens, index, {"main", "(", ")", "{"}))
            tokens[index + 3].text += copies;
    }
    return join(tokens);
}

} // namespace Vitrine

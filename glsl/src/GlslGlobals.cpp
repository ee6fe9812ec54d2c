#include <Glsl/GlslGlobals.h>

#include <Glsl/GlslDeclarations.h>

#include <QHash>

#include <algorithm>

namespace Vitrine {
namespace {

/// A declaration or a function at the top level, as indices of tokens. Directives are no part of it.
struct TopStatement {
    std::vector<size_t> tokens;
    std::vector<size_t> names; ///< Of what it declares.
    bool isFunction = false;
};

int depthChange(const QByteArray &text) {
    return int(text == "(" || text == "[" || text == "{") - int(text == ")" || text == "]" || text == "}");
}

/// A name is the last word before a parameter list, a struct's body, an initializer, a comma or the end.
std::vector<TopStatement> topStatements(const GlslTokens &tokens) {
    std::vector<TopStatement> statements(1);
    size_t word = 0; // A statement's first word is no name, so this stands for none.
    bool inInitializer = false;
    int depth = 0;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const QByteArray &text = tokens[index].text;
        if (tokens[index].inDirective || text.isEmpty())
            continue;
        TopStatement &statement = statements.back();
        statement.tokens.push_back(index);
        if (depth == 0 && !inInitializer && isWord(tokens[index])) {
            word = index;
        } else if (depth == 0 && text != "[") {
            if (word > statement.tokens.front() && tokens[word].text != "layout") {
                statement.names.push_back(word);
                statement.isFunction = text == "(";
            }
            word = 0;
            inInitializer = text == "=" || (inInitializer && text != "," && text != ";");
        }
        depth = std::max(depth + depthChange(text), 0);
        if (depth == 0 && (text == ";" || (text == "}" && statement.isFunction))) {
            if (tokens[statement.tokens.front()].text == "precision")
                statement = {statement.tokens};
            statements.emplace_back();
        }
    }
    return statements;
}

bool startsMacro(const GlslTokens &tokens, size_t index) {
    return tokens[index].startsDirective && matchesAt(tokens, index + 1, {"define"}) && index + 2 < tokens.size();
}

} // namespace

QSet<QByteArray> globalNames(const GlslTokens &tokens) {
    QSet<QByteArray> names;
    for (const TopStatement &statement : topStatements(tokens)) {
        for (const size_t name : statement.names) {
            if (!tokens[name].text.startsWith("gl_"))
                names << tokens[name].text;
        }
    }
    for (size_t index = 0; index < tokens.size(); ++index) {
        if (startsMacro(tokens, index))
            names << tokens[index + 2].text;
    }
    return names;
}

void addPrefix(GlslTokens &tokens, const QSet<QByteArray> &names, const QByteArray &prefix) {
    QSet<const GlslToken *> members;
    for (const GlslDeclaration &declaration : findDeclarations(tokens)) {
        for (const GlslDeclaration::Variable &member : declaration.members)
            members << member.name;
    }
    for (size_t index = 0; index < tokens.size(); ++index) {
        GlslToken &token = tokens[index];
        if (names.contains(token.text) && !members.contains(&token) && (index == 0 || tokens[index - 1].text != "."))
            token.text.prepend(prefix);
    }
}

QByteArray withPrivateNames(const QByteArray &code, const QByteArray &prefix, const QSet<QByteArray> &kept) {
    GlslTokens tokens = tokenize(code);
    QSet<QByteArray> names = globalNames(tokens) - kept;
    for (const GlslDeclaration &declaration : findUniformDeclarations(tokens)) {
        names.remove(declaration.block);
        for (const GlslDeclaration::Variable &variable : declaration.variables)
            names.remove(variable.name->text);
    }
    addPrefix(tokens, names, prefix);
    return join(tokens);
}

bool definesFunction(const QByteArray &code, const QByteArray &name) {
    const GlslTokens tokens = tokenize(code);
    return std::ranges::any_of(topStatements(tokens), [&](const TopStatement &statement) {
        return statement.isFunction && tokens[statement.names.back()].text == name;
    });
}

QByteArray withOnlyFunctionsOf(const QByteArray &code, const QByteArrayList &entries) {
    GlslTokens tokens = tokenize(code);
    const std::vector<TopStatement> statements = topStatements(tokens);
    // The words in each function and macro. Those of all other statements are under the empty name.
    QHash<QByteArray, QByteArrayList> words;
    for (const TopStatement &statement : statements) {
        QByteArrayList &own = words[statement.isFunction ? tokens[statement.names.back()].text : QByteArray()];
        for (const size_t index : statement.tokens)
            own << tokens[index].text;
    }
    for (const GlslDirective &directive : findDirectives(tokens)) {
        for (const GlslToken &token : directive.name == "define" ? directive.tokens : std::span<GlslToken>())
            words[directive.argument] << token.text;
    }
    QByteArrayList reached = entries + QByteArrayList{QByteArray()};
    while (!reached.isEmpty())
        reached << words.take(reached.takeLast());
    for (const TopStatement &statement : statements) {
        if (!statement.isFunction || !words.contains(tokens[statement.names.back()].text))
            continue;
        for (const size_t index : statement.tokens)
            tokens[index].text.clear();
    }
    return join(tokens);
}

} // namespace Vitrine

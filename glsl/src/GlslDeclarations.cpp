#include <Glsl/GlslDeclarations.h>

#include <algorithm>
#include <utility>

namespace Vitrine {
namespace {

using Statement = std::span<GlslToken *const>;

int nesting(const GlslToken &token) {
    const char first = token.text.front();
    return int(first == '(' || first == '[' || first == '{') - int(first == ')' || first == ']' || first == '}');
}

bool isStorage(const QByteArray &word) {
    return word == "uniform" || word == "in" || word == "out" || word == "attribute" || word == "varying";
}

/// The expression that the tokens start with, up to the comma or bracket that ends it.
QByteArray leadingExpression(Statement tokens) {
    QByteArray text;
    int depth = 0;
    for (const GlslToken *token : tokens) {
        depth += nesting(*token);
        if (depth < 0 || (depth == 0 && token->text == ","))
            break;
        text += (token->gap.isEmpty() ? "" : " ") + token->text;
    }
    return text.trimmed();
}

/// A variable is the last word before a comma, a semicolon or an initializer, and its type the word before that.
std::vector<GlslDeclaration::Variable> readVariables(Statement tokens) {
    struct Word {
        GlslToken *token = nullptr;
        QByteArrayList arraySizes;
    };
    std::vector<GlslDeclaration::Variable> variables;
    Word type;
    Word name;
    bool inInitializer = false;
    int depth = 0;
    for (size_t i = 0; i < tokens.size(); depth += nesting(*tokens[i++])) {
        const QByteArray &text = tokens[i]->text;
        if (depth > 0)
            continue;
        if (text == "," || text == ";" || text == "=") {
            const bool followsName = i > 0 && (tokens[i - 1] == name.token || tokens[i - 1]->text == "]");
            if (!inInitializer && followsName && type.token && !isStorage(name.token->text)) {
                variables.push_back({type.token->text, name.token, name.arraySizes + type.arraySizes, text == "="});
                name = type; // The next name after a comma has the same type.
            }
            inInitializer = text == "=";
        } else if (!inInitializer && text == "[") {
            name.arraySizes << leadingExpression(tokens.subspan(i + 1));
        } else if (!inInitializer && isWord(*tokens[i])) {
            type = std::exchange(name, {tokens[i]});
        }
    }
    return variables;
}

GlslDeclaration readDeclaration(Statement tokens, const QByteArray &storage) {
    GlslDeclaration declaration{.tokens = {tokens.begin(), tokens.end()}, .storage = storage};
    declaration.variables = readVariables(tokens);
    const auto find = [&](const char *text) {
        return size_t(std::ranges::find(tokens, QByteArray(text), &GlslToken::text) - tokens.begin());
    };
    const size_t open = find("{");
    const size_t close = find("}");
    // Braces that follow no name belong to an initializer.
    if (close == tokens.size() || open == 0 || open > close || !isWord(*tokens[open - 1]))
        return declaration;
    (find("struct") < open ? declaration.structName : declaration.block) = tokens[open - 1]->text;
    declaration.members = readVariables(tokens.subspan(open + 1, close - open - 1));
    return declaration;
}

} // namespace

QByteArray GlslDeclaration::layout(const QByteArray &qualifier) const {
    QByteArray value;
    int depth = 0;
    for (size_t i = 0; i + 1 < tokens.size() && tokens[i]->text != "{"; depth += nesting(*tokens[i++])) {
        if (depth == 1 && tokens[i]->text == qualifier && tokens[i + 1]->text == "=")
            value = leadingExpression(Statement(tokens).subspan(i + 2));
    }
    return value;
}

std::vector<GlslDeclaration> findDeclarations(GlslTokens &tokens) {
    std::vector<GlslDeclaration> declarations;
    std::vector<GlslToken *> statement;
    QByteArray storage;
    bool isDeclaration = false;
    int depth = 0; // Within the statement.
    // The branches of an #if can leave this unbalanced, so it only tells a function's own structs from global ones.
    int functionDepth = 0;
    for (GlslToken &token : tokens) {
        if (token.inDirective || token.text.isEmpty())
            continue;
        statement.push_back(&token);
        if (token.text == "uniform" || (depth == 0 && isStorage(token.text)))
            storage = token.text;
        if (!isDeclaration && (!storage.isEmpty() || (token.text == "struct" && functionDepth == 0))) {
            isDeclaration = true;
            depth = 0;
        }
        depth += nesting(token);
        const bool isBrace = token.text == "{" || token.text == "}";
        if (isDeclaration ? depth > 0 || token.text != ";" : !isBrace && token.text != ";")
            continue;
        if (std::exchange(isDeclaration, false))
            declarations.push_back(readDeclaration(statement, storage));
        else
            functionDepth += nesting(token);
        statement.clear();
        storage.clear();
        depth = 0;
    }
    return declarations;
}

std::vector<GlslDeclaration> findUniformDeclarations(GlslTokens &tokens) {
    std::vector<GlslDeclaration> declarations = findDeclarations(tokens);
    std::erase_if(declarations, [](const GlslDeclaration &declaration) { return declaration.storage != "uniform"; });
    return declarations;
}

} // namespace Vitrine

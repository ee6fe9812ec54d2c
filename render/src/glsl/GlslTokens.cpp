#include "GlslTokens.h"

#include <algorithm>
#include <span>

namespace Vitrine {
namespace {

using Tokens = std::span<GlslToken *const>;

bool isWordByte(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_';
}

/// The length of a backslash and the line break that it hides, or 0.
size_t continuation(std::string_view text) {
    return text.starts_with("\\\n") ? 2 : (text.starts_with("\\\r\n") ? 3 : 0);
}

/// The length of the space or comment that the text starts with, or 0.
size_t gapLength(std::string_view text) {
    if (text.starts_with("/*"))
        return std::min(text.find("*/", 2), text.size() - 2) + 2;
    if (text.starts_with("//")) {
        size_t end = 2;
        while (end < text.size() && text[end] != '\n')
            end += std::max(continuation(text.substr(end)), size_t(1));
        return end;
    }
    return !text.empty() && uchar(text[0]) <= ' ' ? 1 : continuation(text);
}

int nesting(const GlslToken &token) {
    const char first = token.text.front();
    return int(first == '(' || first == '[' || first == '{') - int(first == ')' || first == ']' || first == '}');
}

std::vector<UniformDeclaration::Variable> readVariables(Tokens tokens) {
    std::vector<UniformDeclaration::Variable> variables;
    QByteArray type;
    bool inInitializer = false;
    int depth = 0;
    for (size_t i = 0; i + 1 < tokens.size(); depth += nesting(*tokens[i++])) {
        const QByteArray &text = tokens[i]->text;
        const QByteArray &next = tokens[i + 1]->text;
        if (depth > 0)
            continue;
        if (text == "," || text == ";") {
            inInitializer = false;
        } else if (text == "=" && !variables.empty()) {
            inInitializer = variables.back().hasInitializer = true;
        } else if (!inInitializer && isWordByte(text.front())) {
            if (next == "," || next == ";" || next == "[" || next == "=")
                variables.push_back({type, tokens[i], next == "["});
            else
                type = text;
        }
    }
    return variables;
}

UniformDeclaration readDeclaration(Tokens tokens) {
    UniformDeclaration declaration{{tokens.begin(), tokens.end()}};
    const auto find = [&](const char *text) {
        return size_t(std::ranges::find(tokens, QByteArray(text), &GlslToken::text) - tokens.begin());
    };
    const size_t open = find("{");
    const size_t close = find("}");
    if (close == tokens.size() || open == 0 || open > close || find("struct") < open || find("=") == open - 1) {
        declaration.variables = readVariables(tokens);
        return declaration;
    }
    declaration.block = tokens[open - 1]->text;
    declaration.variables = readVariables(tokens.subspan(open + 1, close - open));
    if (close + 2 < tokens.size())
        declaration.instance = tokens[close + 1]->text;
    bool isNumber = false;
    if (const size_t word = find("binding"); word + 2 < open)
        declaration.binding = tokens[word + 2]->text.toInt(&isNumber);
    if (!isNumber)
        declaration.binding = -1;
    return declaration;
}

} // namespace

std::vector<GlslToken> tokenize(const QByteArray &code) {
    std::vector<GlslToken> tokens;
    std::string_view rest(code.constData(), size_t(code.size()));
    GlslToken token;
    do {
        token.gap.clear();
        while (const size_t length = gapLength(rest)) {
            token.inDirective &= rest[0] != '\n';
            token.gap.append(rest.data(), qsizetype(length));
            rest.remove_prefix(length);
        }
        token.line += int(token.gap.count('\n'));
        const size_t word = size_t(std::ranges::find_if_not(rest, isWordByte) - rest.begin());
        token.text = QByteArray(rest.data(), qsizetype(std::min(std::max(word, size_t(1)), rest.size())));
        token.inDirective |= token.text == "#";
        rest.remove_prefix(size_t(token.text.size()));
        tokens.push_back(token);
    } while (!token.text.isEmpty());
    return tokens;
}

QByteArray join(const std::vector<GlslToken> &tokens) {
    QByteArray code;
    for (const GlslToken &token : tokens)
        code += token.gap + token.text;
    return code;
}

std::vector<UniformDeclaration> findUniformDeclarations(std::vector<GlslToken> &tokens) {
    std::vector<UniformDeclaration> declarations;
    std::vector<GlslToken *> statement;
    bool isUniform = false;
    // Counted only inside a declaration, since the branches of an #if can leave a function's braces unbalanced.
    int depth = 0;
    for (GlslToken &token : tokens) {
        if (token.inDirective || token.text.isEmpty())
            continue;
        statement.push_back(&token);
        isUniform |= token.text == "uniform";
        if (isUniform)
            depth += nesting(token);
        if (depth > 0 || (token.text != ";" && (isUniform || token.text != "}")))
            continue;
        if (std::exchange(isUniform, false))
            declarations.push_back(readDeclaration(statement));
        statement.clear();
        depth = 0;
    }
    return declarations;
}

} // namespace Vitrine

#include <Glsl/GlslTokens.h>

#include <algorithm>
#include <optional>

namespace Vitrine {
namespace {

bool isWordByte(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_';
}

/// The length of a backslash and the line break that it hides, or 0.
size_t continuation(std::string_view text) {
    return text.starts_with("\\\n") ? 2 : (text.starts_with("\\\r\n") ? 3 : 0);
}

class Scanner {
public:
    Scanner(const QByteArray &code, GlslComments comments, bool continuesComments)
        : m_rest(code.constData(), size_t(code.size())), m_comments(comments), m_continuesComments(continuesComments) {}

    GlslToken next() {
        GlslToken token;
        while (const size_t length = gapLength()) {
            const bool isBlanked = m_rest[0] == '/' && m_comments == GlslComments::TurnIntoSpaces;
            m_inDirective &= m_rest[0] != '\n';
            for (const char byte : take(length))
                token.gap += isBlanked && byte != '\n' ? ' ' : byte;
        }
        m_line += int(token.gap.count('\n'));
        const size_t wordLength = size_t(std::ranges::find_if_not(m_rest, isWordByte) - m_rest.begin());
        const std::string_view text = take(std::max(wordLength, size_t(1)));
        token.text = QByteArray(text.data(), qsizetype(text.size()));
        token.line = m_line;
        token.startsDirective = text == "#" && !m_inDirective;
        m_inDirective |= token.startsDirective;
        token.inDirective = m_inDirective && !text.empty();
        return token;
    }

private:
    std::string_view take(size_t length) {
        const std::string_view taken = m_rest.substr(0, length);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    /// The length of the space or comment that comes next, or 0.
    [[nodiscard]] size_t gapLength() const {
        if (m_rest.starts_with("/*"))
            return std::min(m_rest.find("*/", 2), m_rest.size() - 2) + 2;
        if (m_rest.starts_with("//")) {
            size_t end = 2;
            while (end < m_rest.size() && m_rest[end] != '\n')
                end += std::max(m_continuesComments ? continuation(m_rest.substr(end)) : 0, size_t(1));
            return end;
        }
        return !m_rest.empty() && uchar(m_rest[0]) <= ' ' ? 1 : continuation(m_rest);
    }

    std::string_view m_rest;
    GlslComments m_comments;
    bool m_continuesComments;
    int m_line = 1;
    bool m_inDirective = false;
};

/// Empty if the code does not start with a #version.
std::optional<GlslVersion> readVersion(const QByteArray &code) {
    Scanner scanner(code, GlslComments::Keep, false);
    const auto nextInDirective = [&] {
        const GlslToken token = scanner.next();
        return token.inDirective ? token.text : QByteArray();
    };
    if (nextInDirective() != "#" || nextInDirective() != "version")
        return {};
    const int number = nextInDirective().toInt();
    return GlslVersion{number, number == 100 || nextInDirective() == "es"};
}

} // namespace

GlslTokens tokenize(const QByteArray &code, GlslComments comments) {
    // Only from these versions on does a backslash carry a // comment into the next line.
    const GlslVersion version = declaredVersion(code);
    Scanner scanner(code, comments, version.number >= (version.es ? 300 : 420));
    GlslTokens tokens;
    do
        tokens.push_back(scanner.next());
    while (!tokens.back().text.isEmpty());
    return tokens;
}

QByteArray join(std::span<const GlslToken> tokens) {
    QByteArray code;
    for (const GlslToken &token : tokens)
        code.append(token.gap).append(token.text);
    return code;
}

bool isWord(const GlslToken &token) {
    return !token.text.isEmpty() && isWordByte(token.text.front());
}

bool matchesAt(const GlslTokens &tokens, size_t index, const QByteArrayList &texts) {
    const size_t count = size_t(texts.size());
    return index + count <= tokens.size() &&
           std::ranges::equal(std::span(tokens).subspan(index, count), texts, {}, &GlslToken::text);
}

void eraseText(std::span<GlslToken> tokens) {
    for (GlslToken &token : tokens)
        token.text.clear();
}

std::vector<GlslDirective> findDirectives(GlslTokens &tokens) {
    std::vector<GlslDirective> directives;
    int depth = 0;
    for (auto start = tokens.begin(); start != tokens.end(); ++start) {
        if (!start->startsDirective)
            continue;
        const auto isOutside = [](const GlslToken &token) { return !token.inDirective || token.startsDirective; };
        const std::span line(start, std::find_if(start + 1, tokens.end(), isOutside));
        const auto text = [&](size_t index) { return index < line.size() ? line[index].text : QByteArray(); };
        depth += int(text(1).startsWith("if")) - int(text(1) == "endif");
        directives.push_back({line, text(1), text(2), depth});
    }
    return directives;
}

int lineOfWords(const QByteArray &code, const QByteArray &words) {
    QByteArrayList texts;
    for (const GlslToken &token : tokenize(words))
        texts << token.text;
    texts.removeLast();
    const GlslTokens tokens = tokenize(code);
    for (size_t index = 0; index < tokens.size(); ++index) {
        if (matchesAt(tokens, index, texts))
            return tokens[index].line;
    }
    return 0;
}

bool declaresUniform(const QByteArray &code, const QByteArray &name) {
    if (!code.contains(name))
        return false;
    bool inStatement = false;
    for (const GlslToken &token : tokenize(code)) {
        if (inStatement && token.text == name)
            return true;
        inStatement = token.text == "uniform" || (inStatement && token.text != ";" && token.text != "{");
    }
    return false;
}

GlslVersion declaredVersion(const QByteArray &code) {
    return readVersion(code).value_or(GlslVersion());
}

bool hasUnreadableVersion(const QByteArray &code) {
    const std::optional<GlslVersion> version = readVersion(code);
    return version && version->number == 0;
}

} // namespace Vitrine

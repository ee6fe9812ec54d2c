#pragma once

#include "ImportContext.h"

#include <fast_float/fast_float.h>

#include <string_view>

namespace Vitrine::Scans {

/// `lower` is in lower case.
[[nodiscard]] inline bool equalsIgnoringCase(std::string_view word, std::string_view lower) {
    return std::ranges::equal(word, lower,
                              [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a + 'a' - 'A' : a) == b; });
}

[[nodiscard]] inline QString toText(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

/// Also as programs have printed them: with a plus, with a decimal comma, or as Windows spelled NaN.
[[nodiscard]] std::optional<double> toOddNumber(std::string_view word);

[[nodiscard]] inline std::optional<double> toNumber(std::string_view word) {
    double value = 0;
    const char *begin = word.data();
    const char *end = begin + word.size();
    const auto [stop, error] = fast_float::from_chars(begin, end, value);
    return stop == end && error == std::errc() ? value : toOddNumber(word);
}

/// Walks a text line by line, and a line word by word. Its errors name the line and the column.
class TextReader {
public:
    /// In OBJ and MTL, `#` starts a comment, and a backslash continues a line.
    enum class Dialect { Plain, Wavefront };

    TextReader(ImportContext &context, QString file, Bytes text, Dialect dialect = Dialect::Plain);

    /// Goes to the next line that is not blank. False at the end of the text.
    bool nextLine();
    /// Empty at the end of the line.
    std::string_view word() {
        skipBlanks();
        m_word = m_at;
        if (m_wavefront && m_at < m_end && *m_at == '#')
            return {};
        while (m_at < m_end && uchar(*m_at) > ' ')
            ++m_at;
        return {m_word, m_at};
    }
    /// Makes the last word the next one again.
    void unread() { m_at = m_word; }
    [[nodiscard]] double number() { return numberIn(word()); }
    [[nodiscard]] double numberIn(std::string_view text) const {
        const std::optional<double> value = toNumber(text);
        if (!value)
            failAsNot("a number", text);
        return *value;
    }
    /// Of the line, without the blanks at its ends. A `#` is part of it.
    std::string_view rest();
    /// With a warning if it is not UTF-8.
    [[nodiscard]] QString name(std::string_view bytes) const;

    [[nodiscard]] const Bytes &text() const { return m_text; }
    [[nodiscard]] size_t offset() const { return size_t(m_at - m_text.data()); }
    /// Of the last word.
    [[nodiscard]] Place place() const;
    /// Whether the text ends in this line, with no line break.
    [[nodiscard]] bool isInBrokenLine() const;
    /// In a broken line, it says that the file is cut short.
    [[noreturn]] void fail(const QString &cause) const;
    [[noreturn]] void failAsNot(const char *expected, std::string_view found) const;
    [[noreturn]] void failAsCutShort(const QString &detail) const;
    void warn(const QString &cause) const;

private:
    [[nodiscard]] static bool isBreak(char byte) { return byte == '\n' || byte == '\r'; }
    void skipBlanks() {
        while (m_at < m_end && ((uchar(*m_at) <= ' ' && !isBreak(*m_at)) || (*m_at == '\\' && skipsBreak())))
            ++m_at;
    }
    /// At a backslash that continues the line, goes to the last byte of the break.
    bool skipsBreak();

    ImportContext &m_context;
    QString m_file;
    Bytes m_text;
    bool m_wavefront;
    const char *m_at;
    const char *m_word;
    const char *m_end;
    size_t m_linesRead = 0;
};

} // namespace Vitrine::Scans

#include "TextReader.h"

#include <QStringDecoder>

namespace Vitrine::Scans {

std::optional<double> toOddNumber(std::string_view word) {
    if (word.starts_with('+'))
        word.remove_prefix(1);
    if (word.ends_with(','))
        word.remove_suffix(1);
    for (const char point : {'.', ','}) {
        double value = 0;
        const char *begin = word.data();
        const char *end = begin + word.size();
        const auto [stop, error] = fast_float::from_chars_advanced(
            begin, end, value, fast_float::parse_options(fast_float::chars_format::general, point));
        if (error != std::errc::invalid_argument && (stop == end || *stop == '#'))
            return stop != end && stop[-1] == point ? std::numeric_limits<double>::quiet_NaN() : value;
    }
    return std::nullopt;
}

TextReader::TextReader(ImportContext &context, QString file, Bytes text, Dialect dialect)
    : m_context(context), m_file(std::move(file)), m_text(std::move(text)), m_wavefront(dialect == Dialect::Wavefront),
      m_at(m_text.data()), m_word(m_at), m_end(m_at + m_text.size()) {}

bool TextReader::nextLine() {
    if (m_linesRead++ > 0)
        m_at = std::find_if(m_at, m_end, isBreak);
    while (m_at < m_end && uchar(*m_at) <= ' ')
        ++m_at;
    m_word = m_at;
    if (m_linesRead % 65536 == 0)
        m_context.checkpoint(0.6 * double(offset()) / double(m_text.size()));
    return m_at < m_end;
}

bool TextReader::skipsBreak() {
    const std::string_view after(m_at + 1, m_end);
    if (!m_wavefront || after.empty() || !isBreak(after.front()))
        return false;
    m_at += after.starts_with("\r\n") ? 2 : 1;
    return true;
}

std::string_view TextReader::rest() {
    skipBlanks();
    m_word = m_at;
    const char *last = m_at = std::find_if(m_at, m_end, isBreak);
    while (last > m_word && uchar(last[-1]) <= ' ')
        --last;
    return {m_word, last};
}

QString TextReader::name(std::string_view bytes) const {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(QByteArrayView(bytes.data(), qsizetype(bytes.size())));
    if (decoder.hasError())
        warn(QString("the name \"%1\" is not UTF-8; save the file as UTF-8").arg(text));
    return text;
}

Place TextReader::place() const {
    return placeInText(m_file, m_text, size_t(m_word - m_text.data()));
}

bool TextReader::isInBrokenLine() const {
    return std::none_of(m_word, m_end, isBreak);
}

void TextReader::fail(const QString &cause) const {
    if (isInBrokenLine())
        failAsCutShort(cause);
    throw InputError{place(), cause};
}

void TextReader::failAsNot(const char *expected, std::string_view found) const {
    constexpr size_t mostBytes = 40;
    fail(found.empty() ? QString("%1 is missing").arg(expected)
                       : QString("\"%1\" is not %2").arg(toText(found.substr(0, mostBytes)), expected));
}

void TextReader::failAsCutShort(const QString &detail) const {
    throw InputError{place(), "the file is cut short: " + detail};
}

void TextReader::warn(const QString &cause) const {
    m_context.warn(m_context.saturated() ? Place{m_file} : place(), cause);
}

} // namespace Vitrine::Scans

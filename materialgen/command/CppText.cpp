#include "CppText.h"

#include <QStringList>

#include <array>
#include <charconv>

namespace Vitrine {
namespace {

/// MSVC takes 16,380 characters in one literal, and 65,535 in adjacent ones. This stays under both.
constexpr qsizetype maxLiteralBytes = 4000;
constexpr qsizetype commentWidth = 110;

QString literal(QByteArrayView bytes) {
    QString text = "\"";
    for (const char byte : bytes) {
        if (byte == '\n')
            text += "\\n";
        else if (byte == '"' || byte == '\\' || (byte == '?' && text.endsWith('?'))) // "??" may start a trigraph.
            text.append('\\').append(QLatin1Char(byte));
        else if (byte < ' ' || byte > '~')
            text += '\\' + QString::number(uchar(byte), 8).rightJustified(3, '0');
        else
            text += QLatin1Char(byte);
    }
    return text + '"';
}

/// Adjacent literals, one for each line.
QString literalLines(const QByteArray &bytes) {
    QStringList lines;
    for (qsizetype start = 0; start < bytes.size() || lines.isEmpty();) {
        const qsizetype newline = bytes.indexOf('\n', start);
        const qsizetype end = newline < 0 ? bytes.size() : newline + 1;
        lines << literal(QByteArrayView(bytes).sliced(start, end - start));
        start = end;
    }
    return lines.join('\n');
}

template <typename Number>
QString shortest(Number value) {
    std::array<char, 32> buffer{};
    const char *end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr;
    const QString text = QString::fromLatin1(buffer.data(), end - buffer.data());
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

} // namespace

QString docComment(const QString &text) {
    QString plain = text.trimmed().replace("\r\n", "\n").replace('\r', '\n');
    for (QChar &letter : plain) {
        // Compilers warn of the characters that turn the direction of text round.
        const bool isDirectional =
            (letter >= u'\u202A' && letter <= u'\u202E') || (letter >= u'\u2066' && letter <= u'\u2069');
        if (letter != '\n' && (letter.isSpace() || letter.category() == QChar::Other_Control || isDirectional))
            letter = ' ';
    }
    if (plain.isEmpty())
        return {};
    QStringList lines;
    for (const QString &paragraph : plain.split('\n')) {
        lines << "///";
        for (const QString &word : paragraph.split(' ', Qt::SkipEmptyParts)) {
            if (lines.back().size() > 3 && lines.back().size() + word.size() >= commentWidth)
                lines << "///";
            lines.back() += ' ' + word;
        }
    }
    for (QString &line : lines) {
        if (line.endsWith('\\') || line.endsWith("?\?/")) // Either would join the next line to the comment.
            line += " //";
    }
    return lines.join('\n');
}

QString bytesExpression(const QByteArray &bytes) {
    if (bytes.size() <= maxLiteralBytes)
        return literalLines(bytes);
    QStringList pieces;
    for (qsizetype start = 0; start < bytes.size();) {
        QByteArray piece = bytes.mid(start, maxLiteralBytes);
        if (const qsizetype newline = piece.lastIndexOf('\n'); newline >= 0)
            piece.truncate(newline + 1);
        pieces << literalLines(piece);
        start += piece.size();
    }
    return "QByteArrayList" + bracedLines(pieces) + ".join()";
}

QString stringExpression(const QString &text) {
    return "QString::fromUtf8(" + bytesExpression(QString(text).remove(QChar::Null).toUtf8()).replace('\n', "\n    ") +
           ')';
}

QString floatLiteral(float value) {
    return shortest(value) + 'F';
}

QString doubleLiteral(double value) {
    return shortest(value);
}

QString bracedLines(const QStringList &items) {
    return items.isEmpty() ? "{}" : "{\n    " + items.join(",\n").replace('\n', "\n    ") + ",\n}";
}

} // namespace Vitrine

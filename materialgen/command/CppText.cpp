#include "CppText.h"

#include <QStringList>
#include <QStringTokenizer>

#include <array>
#include <charconv>

namespace Vitrine {
namespace {

/// MSVC takes 16,380 characters in one literal, and 65,535 in adjacent ones. This stays under both.
constexpr qsizetype maxLiteralBytes = 4000;

/// Adjacent literals, one for each line.
QString literalLines(QByteArrayView bytes) {
    std::string text = "\"";
    for (const char &byte : bytes) {
        if (byte == '\n')
            text += &byte == bytes.end() - 1 ? "\\n" : "\\n\"\n\"";
        else if (byte == '"' || byte == '\\' || (byte == '?' && text.back() == '?')) // "??" may start a trigraph.
            text += {'\\', byte};
        else if (byte < ' ' || byte > '~')
            text += {'\\', char('0' + (uchar(byte) >> 6)), char('0' + (byte >> 3 & 7)), char('0' + (byte & 7))};
        else
            text += byte;
    }
    text += '"';
    return QString::fromLatin1(text.data(), qsizetype(text.size()));
}

template <typename Number>
QString shortest(Number value) {
    std::array<char, 32> buffer{};
    const char *end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr;
    const QString text = QString::fromLatin1(buffer.data(), end - buffer.data());
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

} // namespace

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
    if (items.isEmpty())
        return "{}";
    QString text(u'{');
    for (const QString &item : items) {
        for (const QStringView line : qTokenize(item, u'\n'))
            text.append(QStringView(u"\n    ")).append(line);
        text += u',';
    }
    return text += QStringView(u"\n}");
}

} // namespace Vitrine

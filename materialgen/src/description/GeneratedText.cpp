#include <MaterialGen/GeneratedText.h>

#include <QStringTokenizer>

namespace Vitrine {

QString docComment(const QString &text) {
    constexpr qsizetype commentWidth = 110;
    QString plain = text.trimmed().replace("\r\n", "\n").replace('\r', '\n');
    for (QChar &letter : plain) {
        if (letter >= u' ' && letter <= u'~')
            continue;
        // Compilers warn of the characters that turn the direction of text round.
        const bool isDirectional =
            (letter >= u'\u202A' && letter <= u'\u202E') || (letter >= u'\u2066' && letter <= u'\u2069');
        if (letter != '\n' && (letter.isSpace() || letter.category() == QChar::Other_Control || isDirectional))
            letter = ' ';
    }
    if (plain.isEmpty())
        return {};
    QStringList lines;
    for (const QStringView paragraph : qTokenize(plain, u'\n')) {
        lines << "///";
        for (const QStringView word : qTokenize(paragraph, u' ', Qt::SkipEmptyParts)) {
            if (lines.back().size() > 3 && lines.back().size() + word.size() >= commentWidth)
                lines << "///";
            lines.back().append(' ').append(word);
        }
    }
    for (QString &line : lines) {
        if (line.endsWith('\\') || line.endsWith("?\?/")) // Either would join the next line to the comment.
            line += " //";
    }
    return lines.join('\n');
}

QString propertyComment(const MaterialProperty &property) {
    using Type = MaterialProperty::Type;
    const auto number = [](double value) { return QString::number(value, 'g', 10); };
    QString facts;
    if (property.type == Type::Bool)
        facts = property.defaultValue[0] != 0 ? "The default is true." : "The default is false.";
    else if (property.type != Type::Texture2D)
        facts = "The default is " + defaultComponents(property, number) + '.';
    if (property.min)
        facts += " At least " + number(*property.min) + '.';
    if (property.max)
        facts += " At most " + number(*property.max) + '.';
    return docComment(property.doc.trimmed() + '\n' + facts);
}

} // namespace Vitrine

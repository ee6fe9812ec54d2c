#include "YamlText.h"

#include <QRegularExpression>

namespace Vitrine::Save {

using Yaml::Item;

namespace {

/// What an alias or a merge key names is always written further up.
bool isWritten(Yaml::Field field) {
    return field->kind != Item::Kind::Null && field->offset > field.key->offset;
}

/// The end of what the pattern matches at the offset. As Latin-1, a character is a byte.
qsizetype endOfMatch(const QRegularExpression &pattern, const QByteArray &text, qsizetype offset) {
    constexpr qsizetype longest = 65536;
    return offset + pattern.match(QString::fromLatin1(text.mid(offset, longest))).capturedLength();
}

} // namespace

YamlText::YamlText(QByteArray text) : m_text(std::move(text)) {
    for (qsizetype i = 0; i < m_text.size(); ++i) {
        const qsizetype length = QByteArrayView(m_text).sliced(i).startsWith("\r\n") ? 2 : 1;
        if (m_text.at(i) != '\n' && m_text.at(i) != '\r')
            continue;
        if (m_lineStarts.size() == 1)
            m_lineEnd = m_text.mid(i, length);
        i += length - 1;
        m_lineStarts.push_back(i + 1);
    }
}

Yaml::Field YamlText::writtenIn(Yaml::Field map, const char *key) {
    const Yaml::Field field = map->find(key);
    return field && isWritten(map) && field.key->offset >= map->offset && isWritten(field) ? field : Yaml::Field();
}

qsizetype YamlText::contentFrom(qsizetype offset) const {
    static const QRegularExpression skipped(R"(\A(?:[ \t\r\n]|#[^\r\n]*|[!&][^ \t\r\n,\[\]{}]*)*+)");
    return endOfMatch(skipped, m_text, offset);
}

YamlText::Range YamlText::tokenAt(qsizetype offset) const {
    static const QRegularExpression token(R"(\A(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'|\*[^ \t\r\n,\[\]{}]+))");
    return {offset, endOfMatch(token, m_text, offset)};
}

YamlText::Range YamlText::rangeOf(const Item &scalar) const {
    const Range quoted = tokenAt(contentFrom(startOf(scalar)));
    return quoted.end > quoted.start ? quoted : Range{quoted.start, quoted.start + scalar.text.toUtf8().size()};
}

QByteArray YamlText::spellingOf(const Item &scalar) const {
    const Range range = rangeOf(scalar);
    return m_text.mid(range.start, range.end - range.start);
}

qsizetype YamlText::afterColon(const Item &key) const {
    static const QRegularExpression colon(R"(\A[ \t]*:(?:[ \t]+[!&][^ \t\r\n,\[\]{}]*)*)");
    return endOfMatch(colon, m_text, rangeOf(key).end);
}

void YamlText::replace(const Item &scalar, const QByteArray &value) {
    m_changes.emplace_back(rangeOf(scalar), value);
}

void YamlText::setElement(const Item &list, size_t index, const QByteArray &value) {
    // An alias has its anchor's place, so the elements are found by walking the text.
    static const QRegularExpression separator(R"(\A[\[,-]?)");
    Range element{0, startOf(list)};
    for (size_t i = 0; i <= index; ++i) {
        const qsizetype start = contentFrom(endOfMatch(separator, m_text, contentFrom(element.end)));
        element = m_text.mid(start, 1) == "*" ? tokenAt(start) : rangeOf(*list.fields.at(i).value);
    }
    m_changes.emplace_back(element, value);
}

void YamlText::replaceUnwritten(Yaml::Field field, const QByteArray &value) {
    static const QRegularExpression nothing(R"(\A(?:[ \t]+(?:~|null|Null|NULL)(?![^\s,}]))?)");
    const qsizetype start = afterColon(*field.key);
    if (const Range alias = tokenAt(contentFrom(start)); m_text.mid(alias.start, 1) == "*")
        m_changes.emplace_back(alias, value);
    else
        m_changes.emplace_back(Range{start, endOfMatch(nothing, m_text, start)}, ' ' + value);
}

void YamlText::add(const Item &map, const QByteArray &entry) {
    static const QRegularExpression restOfLine(R"(\A[^\r\n]*)");
    const qsizetype start = contentFrom(startOf(map));
    const Item *last = nullptr;
    for (const Yaml::Field &field : map.fields) {
        if (field.key->offset >= map.offset && isWritten(field) && field->kind == Item::Kind::Scalar && !field->blank())
            last = field.value;
    }
    const auto insert = [&](qsizetype offset, const QByteArray &text) {
        m_changes.emplace_back(Range{offset, offset}, text);
    };
    const qsizetype lineStart = *std::prev(std::ranges::upper_bound(m_lineStarts, start));
    const QByteArray newLine = m_lineEnd + QByteArray(start - lineStart, ' ');
    if (m_text.at(start) == '{' && last)
        insert(rangeOf(*last).end, ", " + entry);
    else if (m_text.at(start) == '{')
        insert(start + 1, m_text.at(contentFrom(start + 1)) == '}' ? entry : entry + ", ");
    else if (last)
        insert(endOfMatch(restOfLine, m_text, rangeOf(*last).end), newLine + entry);
    else
        insert(start, entry + newLine);
}

void YamlText::set(Yaml::Field map, const char *key, const QByteArray &value, const QByteArray &tag) {
    const QByteArray tagged = tag.isEmpty() ? value : tag + ' ' + value;
    const QByteArray entry = key + (": " + tagged);
    const Yaml::Field field = map->find(key);
    if (map->blank()) {
        replaceUnwritten(map, '{' + entry + '}');
    } else if (map.key != map.value && !isWritten(map)) {
        const Range alias = tokenAt(contentFrom(afterColon(*map.key)));
        replaceUnwritten(map, "{<<: " + m_text.mid(alias.start, alias.end - alias.start) + ", " + entry + '}');
    } else if (!field || field.key->offset < map->offset) {
        add(*map.value, entry);
    } else if (isWritten(field) && !field->blank()) {
        replace(*field.value, value);
    } else {
        replaceUnwritten(field, isWritten(field) ? value : tagged);
    }
}

QByteArray YamlText::result() const {
    auto changes = m_changes;
    std::ranges::stable_sort(changes, {}, [](const auto &change) { return change.first.start; });
    QByteArray text;
    qsizetype done = 0;
    for (const auto &[range, value] : changes) {
        text += m_text.mid(done, std::max<qsizetype>(range.start - done, 0)) + value;
        done = range.end;
    }
    return text + m_text.mid(done);
}

} // namespace Vitrine::Save

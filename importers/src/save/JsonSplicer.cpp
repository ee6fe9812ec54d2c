#include "JsonSplicer.h"

#include "writing/OutputFiles.h"

#include "writing/JsonText.h"

#include <Vitrine/Files.h>

namespace Vitrine::Save {
namespace {

constexpr const char *blanks = " \t\r\n";
constexpr size_t nowhere = std::string_view::npos;

std::string_view viewOf(const QByteArray &text) {
    return {text.constData(), size_t(text.size())};
}

QByteArray slice(const Bytes &text, TextRange range) {
    return {text.data() + range.begin, qsizetype(range.end - range.begin)};
}

QByteArray keyText(QString token) {
    return Writing::stringText(token.replace("~1", "/").replace("~0", "~"));
}

/// The blanks, comments and comma that follow a value or an opening bracket.
struct Gap {
    size_t comma = nowhere;
    size_t lastMark = 0; ///< Just past the last byte that is not blank.
    bool endsInLineComment = false;

    Gap(std::string_view text, size_t begin) : lastMark(begin) {
        for (size_t at = text.find_first_not_of(blanks, begin); text[at] == ',' || text[at] == '/';
             at = text.find_first_not_of(blanks, lastMark)) {
            endsInLineComment = text.substr(at).starts_with("//");
            if (text[at] == ',') {
                comma = at;
                lastMark = at + 1;
            } else {
                lastMark = endsInLineComment ? text.find_first_of("\r\n", at) : text.find("*/", at + 2) + 2;
            }
        }
    }
};

/// Where the blanks before a position begin.
size_t blanksBefore(std::string_view text, size_t position) {
    return text.find_last_not_of(blanks, position - 1) + 1;
}

bool sameLiteral(const JsonValue &a, const JsonValue &b, JsonSplicer::Literals literals) {
    if (a.IsDouble() != b.IsDouble() && literals == JsonSplicer::Literals::Typed)
        return false;
    return a.IsNumber() && b.IsDouble() ? float(a.GetDouble()) == float(b.GetDouble()) : a == b;
}

} // namespace

JsonSplicer::JsonSplicer(QString file, const Bytes &content)
    : m_file(std::move(file)), m_start(slice(content, {0, std::min<size_t>(content.size(), 4)})) {
    const Bytes text = toUtf8(content);
    m_text = slice(text, {0, text.size()});
}

const JsonDocument &JsonSplicer::json() {
    if (!m_json)
        m_json.emplace(m_file, Bytes(m_text));
    return *m_json;
}

const JsonValue *JsonSplicer::find(const QString &pointer) {
    const JsonValue *value = json().find(pointer);
    return value && !value->IsNull() ? value : nullptr;
}

QByteArray JsonSplicer::textAt(const QString &pointer) {
    return slice(json().text(), json().rangeOf(*json().find(pointer)));
}

void JsonSplicer::apply(std::vector<Splice> splices) {
    if (splices.empty())
        return;
    std::ranges::stable_sort(splices, {}, [](const Splice &splice) { return splice.range.begin; });
    QByteArray result;
    size_t next = 0;
    for (const auto &[range, text] : splices) {
        result.append(m_text.constData() + next, qsizetype(range.begin - next)).append(text);
        next = range.end;
    }
    m_text = result.append(m_text.constData() + next, m_text.size() - qsizetype(next));
    m_json.reset();
}

void JsonSplicer::findDifferences(const JsonValue &old, const JsonDocument &source, const JsonValue &fresh,
                                  Literals literals, std::vector<Splice> &splices) {
    if (old.IsArray() && fresh.IsArray() && old.Size() == fresh.Size()) {
        for (unsigned i = 0; i < old.Size(); ++i)
            findDifferences(old[i], source, fresh[i], literals, splices);
    } else if (!sameLiteral(old, fresh, literals)) {
        splices.push_back({json().rangeOf(old), slice(source.text(), source.rangeOf(fresh))});
    }
}

void JsonSplicer::set(const QString &pointer, const QByteArray &value, Literals literals) {
    if (const JsonValue *old = json().find(pointer)) {
        const JsonDocument source(m_file, Bytes(value));
        std::vector<Splice> splices;
        findDifferences(*old, source, source.root(), literals, splices);
        apply(std::move(splices));
        return;
    }
    const QString parentPointer = pointer.left(pointer.lastIndexOf('/'));
    const QByteArray key = keyText(pointer.section('/', -1));
    const JsonValue *parent = find(parentPointer);
    if (!parent)
        set(parentPointer, '{' + key + ": " + value + '}');
    else if (parent->IsObject())
        addTo(*parent, key, value);
    else
        json().fail(*parent, "expected an object, but this is " + kindOf(*parent));
}

void JsonSplicer::replace(const std::map<QString, QByteArray> &values) {
    std::vector<Splice> splices;
    splices.reserve(values.size());
    for (const auto &[pointer, text] : values)
        splices.push_back({json().rangeOf(*json().find(pointer)), text});
    apply(std::move(splices));
}

int JsonSplicer::append(const QString &pointer, const QByteArray &value) {
    const JsonValue *list = find(pointer);
    if (!list) {
        set(pointer, '[' + value + ']');
        return 0;
    }
    if (!list->IsArray())
        json().fail(*list, "expected an array, but this is " + kindOf(*list));
    const int index = int(list->Size());
    addTo(*list, {}, value);
    return index;
}

void JsonSplicer::addTo(const JsonValue &container, const QByteArray &key, const QByteArray &value) {
    const QByteArray item = key.isEmpty() ? value : key + ": " + value;
    if (container.IsArray() ? container.Empty() : container.ObjectEmpty()) {
        const size_t inside = json().rangeOf(container).begin + 1;
        apply({{{inside, inside}, item}});
        return;
    }
    // The new item is laid out as the last one is, and goes after any comment on that.
    const std::string_view text = viewOf(m_text);
    const JsonValue &last = container.IsArray() ? container[container.Size() - 1] : (container.MemberEnd() - 1)->value;
    const size_t begin = json().rangeOf(container.IsArray() ? last : (container.MemberEnd() - 1)->name).begin;
    const size_t end = json().rangeOf(last).end;
    const QByteArray before = slice(json().text(), {blanksBefore(text, begin), begin});
    const QByteArray newline = m_text.contains("\r\n") ? "\r\n" : "\n";
    const Gap gap(text, end);
    QByteArray lead = " ";
    if (before.contains('\n') || gap.endsInLineComment)
        lead = newline + before.mid(before.lastIndexOf('\n') + 1);
    if (gap.comma == nowhere)
        apply({{{end, end}, ","}, {{gap.lastMark, gap.lastMark}, lead + item}});
    else
        apply({{{gap.lastMark, gap.lastMark}, lead + item + ','}});
}

void JsonSplicer::remove(const QString &pointer) {
    const JsonValue *value = json().find(pointer);
    const JsonValue *parent = json().find(pointer.left(pointer.lastIndexOf('/')));
    if (!value || !parent->IsObject())
        return;
    const std::string_view text = viewOf(m_text);
    auto member = parent->MemberBegin();
    while (&member->value != value)
        ++member;
    const bool isFirst = member == parent->MemberBegin();
    const Gap before(text, isFirst ? json().rangeOf(*parent).begin + 1 : json().rangeOf((member - 1)->value).end);
    const size_t end = json().rangeOf(*value).end;
    const Gap after(text, end);
    // The line break that ends a comment must stay.
    std::vector<Splice> splices{
        {{before.endsInLineComment ? json().rangeOf(member->name).begin : before.lastMark, end}}};
    if (const size_t comma = after.comma != nowhere ? after.comma : before.comma; comma != nowhere)
        splices.push_back({{comma, comma + 1}});
    apply(std::move(splices));
}

QByteArray JsonSplicer::content() const {
    return Writing::encodedLike(m_start, m_text);
}

} // namespace Vitrine::Save

#include <Vitrine/Json.h>

#include <Vitrine/Files.h>

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <string_view>

namespace Vitrine {
namespace {

constexpr unsigned parseFlags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;

/// Builds the document, and stops before deep nesting can overflow the stack.
struct DepthLimiter {
    JsonDom &document;
    int depth = 0;

    bool Null() { return document.Null(); }
    bool Bool(bool value) { return document.Bool(value); }
    bool Int(int value) { return document.Int(value); }
    bool Uint(unsigned value) { return document.Uint(value); }
    bool Int64(int64_t value) { return document.Int64(value); }
    bool Uint64(uint64_t value) { return document.Uint64(value); }
    bool Double(double value) { return document.Double(value); }
    bool RawNumber(const char *text, unsigned size, bool copy) { return document.RawNumber(text, size, copy); }
    bool String(const char *text, unsigned size, bool copy) { return document.String(text, size, copy); }
    bool Key(const char *text, unsigned size, bool copy) { return document.Key(text, size, copy); }
    bool StartObject() { return ++depth <= JsonDocument::maxDepth && document.StartObject(); }
    bool EndObject(unsigned count) { return --depth >= 0 && document.EndObject(count); }
    bool StartArray() { return ++depth <= JsonDocument::maxDepth && document.StartArray(); }
    bool EndArray(unsigned count) { return --depth >= 0 && document.EndArray(count); }
};

/// The reader reports where each token ends; it starts at the first byte since the last that is no separator.
struct RangeRecorder : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, RangeRecorder> {
    RangeRecorder(const Bytes &text, std::vector<TextRange> &ranges)
        : text(text.data(), text.size()), stream(text.data(), text.size()), ranges(ranges) {}

    bool Default() {
        size_t begin = text.find_first_not_of(" \t\r\n,:", lastEnd);
        while (text[begin] == '/') {
            begin = text[begin + 1] == '/' ? text.find('\n', begin) : text.find("*/", begin + 2) + 2;
            begin = text.find_first_not_of(" \t\r\n,:", begin);
        }
        lastEnd = stream.Tell();
        ranges.push_back({begin, lastEnd});
        return true;
    }
    bool StartArray() {
        open.push_back(ranges.size());
        return Default();
    }
    bool EndArray(unsigned /*count*/) {
        ranges[open.back()].end = lastEnd = stream.Tell();
        open.pop_back();
        return true;
    }
    bool StartObject() { return StartArray(); }
    bool EndObject(unsigned count) { return EndArray(count); }

    std::string_view text;
    rapidjson::MemoryStream stream;
    std::vector<TextRange> &ranges;
    std::vector<size_t> open;
    size_t lastEnd = 0;
};

/// Lives as long as the document, whose strings point into it: that is quicker than a copy of each.
char *terminatedCopy(const Bytes &text, JsonDom &document) {
    auto *copy = static_cast<char *>(document.GetAllocator().Malloc(text.size() + 1));
    *std::copy_n(text.data(), text.size(), copy) = '\0';
    return copy;
}

QString describe(rapidjson::ParseErrorCode code) {
    switch (code) {
    case rapidjson::kParseErrorTermination:
        return QString("nested deeper than the limit of %1 levels").arg(JsonDocument::maxDepth);
    case rapidjson::kParseErrorObjectMissName:
        return "expected a key in double quotes";
    case rapidjson::kParseErrorDocumentEmpty:
        return "the file is empty";
    case rapidjson::kParseErrorStringInvalidEncoding:
        return "this text is not UTF-8; save the file as UTF-8";
    case rapidjson::kParseErrorStringEscapeInvalid:
        return R"(invalid escape or line break in a string; write \\ for a backslash and \n for a new line)";
    default:
        QString text = QString(rapidjson::GetParseError_En(code)).chopped(1);
        text[0] = text[0].toLower();
        return text;
    }
}

} // namespace

void *JsonAllocator::Realloc(void *memory, size_t oldSize, size_t newSize) {
    void *moved = rapidjson::CrtAllocator().Realloc(memory, oldSize, newSize);
    if (!moved && newSize > 0)
        throw std::bad_alloc();
    return moved;
}

JsonDocument::JsonDocument(QString file, const Bytes &content) : m_file(std::move(file)), m_text(toUtf8(content)) {
    rapidjson::ParseResult result;
    auto parse = [&](JsonDom &document) {
        DepthLimiter handler{document};
        // Qt checks the encoding much faster, but only RapidJSON can tell where it goes wrong.
        if (m_text.rawArray().isValidUtf8()) {
            rapidjson::InsituStringStream stream(terminatedCopy(m_text, document));
            result = JsonParser().Parse<parseFlags | rapidjson::kParseInsituFlag>(stream, handler);
        } else {
            rapidjson::MemoryStream stream(m_text.data(), m_text.size());
            result = JsonParser().Parse<parseFlags | rapidjson::kParseValidateEncodingFlag>(stream, handler);
        }
        return !result.IsError();
    };
    m_document.Populate(parse);
    if (result.IsError()) {
        const bool cutShort = result.Offset() >= m_text.size() && result.Code() != rapidjson::kParseErrorDocumentEmpty;
        throw InputError{placeInText(m_file, m_text, result.Offset()),
                         cutShort ? "the file is cut short: it ends in the middle of its JSON"
                                  : describe(result.Code())};
    }
}

const JsonValue *JsonDocument::find(const QString &pointer) const {
    const JsonValue *value = &m_document;
    for (QString token : pointer.split('/').mid(1)) {
        if (value->IsArray()) {
            bool isIndex = false;
            const unsigned index = token.toUInt(&isIndex);
            value = isIndex && index < value->Size() ? &(*value)[index] : nullptr;
        } else {
            value = findMember(*value, token.replace("~1", "/").replace("~0", "~").toUtf8().constData());
        }
        if (!value)
            break;
    }
    return value;
}

void JsonDocument::index(const JsonValue &value, size_t parent) const {
    const size_t self = m_entries.size();
    m_entries.push_back({&value, parent});
    if (value.IsArray()) {
        for (const JsonValue &element : value.GetArray())
            index(element, self);
    } else if (value.IsObject()) {
        for (const auto &member : value.GetObject()) {
            index(member.name, self);
            index(member.value, self);
        }
    }
}

size_t JsonDocument::ordinalOf(const JsonValue &value) const {
    if (m_entries.empty())
        index(m_document, 0);
    const auto found =
        std::find_if(m_entries.begin(), m_entries.end(), [&](const Entry &entry) { return entry.value == &value; });
    return found == m_entries.end() ? 0 : size_t(found - m_entries.begin());
}

TextRange JsonDocument::rangeOf(const JsonValue &value) const {
    if (m_ranges.empty()) {
        RangeRecorder recorder(m_text, m_ranges);
        JsonParser().Parse<parseFlags>(recorder.stream, recorder);
    }
    return m_ranges[ordinalOf(value)];
}

QString JsonDocument::pointerTo(const JsonValue &value) const {
    QString pointer;
    for (size_t ordinal = ordinalOf(value); ordinal != 0; ordinal = m_entries[ordinal].parent) {
        const JsonValue *child = m_entries[ordinal].value;
        const JsonValue &parent = *m_entries[m_entries[ordinal].parent].value;
        if (parent.IsArray()) {
            pointer.prepend('/' + QString::number(child - parent.Begin()));
            continue;
        }
        for (const auto &member : parent.GetObject()) {
            if (child == &member.name || child == &member.value)
                pointer.prepend('/' + toQString(member.name).replace('~', "~0").replace('/', "~1"));
        }
    }
    return pointer;
}

Place JsonDocument::placeOf(const JsonValue &value) const {
    Place place = placeInText(m_file, m_text, rangeOf(value).begin);
    place.pointer = pointerTo(value);
    return place;
}

void JsonDocument::fail(const JsonValue &value, const QString &cause) const {
    throw InputError{placeOf(value), cause};
}

const JsonValue *findMember(const JsonValue &object, const char *name) {
    if (!object.IsObject())
        return nullptr;
    const auto member = object.FindMember(name);
    return member == object.MemberEnd() ? nullptr : &member->value;
}

QString toQString(const JsonValue &string) {
    return QString::fromUtf8(string.GetString(), string.GetStringLength());
}

QString kindOf(const JsonValue &value) {
    switch (value.GetType()) {
    case rapidjson::kNullType:
        return "null";
    case rapidjson::kFalseType:
    case rapidjson::kTrueType:
        return "a boolean";
    case rapidjson::kObjectType:
        return "an object";
    case rapidjson::kArrayType:
        return "an array";
    case rapidjson::kStringType:
        return "a string";
    case rapidjson::kNumberType:
        break;
    }
    return "a number";
}

} // namespace Vitrine

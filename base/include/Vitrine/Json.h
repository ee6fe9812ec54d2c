#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Bytes.h>
#include <Vitrine/Diagnostic.h>

#include <rapidjson/document.h>

#include <optional>

namespace Vitrine {

/// Throws std::bad_alloc when memory runs out. RapidJSON's own allocator returns null, which RapidJSON then writes to.
struct VITRINE_API JsonAllocator : rapidjson::CrtAllocator {
    static void *Malloc(size_t size) { return Realloc(nullptr, 0, size); }
    static void *Realloc(void *memory, size_t oldSize, size_t newSize);
};

using JsonParser = rapidjson::GenericReader<rapidjson::UTF8<>, rapidjson::UTF8<>, JsonAllocator>;
using JsonDom =
    rapidjson::GenericDocument<rapidjson::UTF8<>, rapidjson::MemoryPoolAllocator<JsonAllocator>, JsonAllocator>;
using JsonValue = JsonDom::ValueType;

/// Byte offsets into JsonDocument::text().
struct VITRINE_API TextRange {
    size_t begin = 0;
    size_t end = 0;
};

/// Parsed JSON that can say where each value stands. Comments and trailing commas are accepted.
/// Places are worked out when first asked for, so a clean file does not pay for them; that is not thread-safe.
class VITRINE_API JsonDocument {
public:
    static constexpr int maxDepth = 256;

    /// Throws InputError, with line and column, for bad syntax or nesting past maxDepth.
    JsonDocument(QString file, const Bytes &content);

    [[nodiscard]] const QString &file() const { return m_file; }
    /// The content as toUtf8() gives it.
    [[nodiscard]] const Bytes &text() const { return m_text; }
    [[nodiscard]] const JsonValue &root() const { return m_document; }
    /// The value at a JSON pointer, or null.
    [[nodiscard]] const JsonValue *find(const QString &pointer) const;

    /// `value` is a value or a member's name in this document.
    [[nodiscard]] Place placeOf(const JsonValue &value) const;
    [[nodiscard]] TextRange rangeOf(const JsonValue &value) const;
    [[nodiscard]] QString pointerTo(const JsonValue &value) const;

    /// Throws InputError at `value`.
    [[noreturn]] void fail(const JsonValue &value, const QString &cause) const;

private:
    struct Entry {
        const JsonValue *value = nullptr;
        size_t parent = 0;
    };
    void index(const JsonValue &value, size_t parent) const;
    [[nodiscard]] size_t ordinalOf(const JsonValue &value) const;

    QString m_file;
    Bytes m_text;
    JsonDom m_document;
    mutable std::vector<Entry> m_entries;    ///< Values and names, in file order.
    mutable std::vector<TextRange> m_ranges; ///< In the same order.
};

/// The named member, or null if there is none or `object` is no object.
[[nodiscard]] VITRINE_API const JsonValue *findMember(const JsonValue &object, const char *name);
/// The text of a string value.
[[nodiscard]] VITRINE_API QString toQString(const JsonValue &string);
/// "a string", "an array" and so on, for messages.
[[nodiscard]] VITRINE_API QString kindOf(const JsonValue &value);

} // namespace Vitrine

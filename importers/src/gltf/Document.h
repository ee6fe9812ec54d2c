#pragma once

#include "Container.h"
#include "ImportContext.h"
#include "Schema.h"

#include <Vitrine/Json.h>

#include <atomic>
#include <mutex>
#include <string_view>

namespace Vitrine::Gltf {

class Document;

/// A place in the JSON, which may hold nothing. Reading it as the wrong type throws InputError, and reading nothing
/// gives the fallback. `null` counts as nothing.
class Field {
public:
    Field() = default;
    Field(Document *document, const JsonValue *value)
        : m_document(document), m_value(value && !value->IsNull() ? value : nullptr) {}

    explicit operator bool() const { return m_value != nullptr; }
    [[nodiscard]] const JsonValue &json() const { return *m_value; }

    /// Inline, as a large file has millions of lookups with keys that the compiler knows.
    [[nodiscard]] Field operator[](std::string_view key) const {
        if (!m_value)
            return {};
        expect(m_value->IsObject(), "an object");
        for (const auto &member : m_value->GetObject()) {
            if (std::string_view(member.name.GetString(), member.name.GetStringLength()) == key)
                return {m_document, &member.value};
        }
        return {};
    }
    [[nodiscard]] Field required(std::string_view key) const;
    /// The member that keys with `/` between them lead to.
    [[nodiscard]] Field below(std::string_view path) const;
    [[nodiscard]] Field extension(std::string_view name) const { return (*this)["extensions"][name]; }
    /// Under either of its names.
    [[nodiscard]] Field extension(const KuesaExtension &wanted) const {
        const Field found = extension(wanted.name);
        return found ? found : extension(wanted.olderName);
    }

    /// Of an array.
    [[nodiscard]] size_t count() const;
    [[nodiscard]] Field element(size_t index) const;
    [[nodiscard]] std::vector<Field> elements() const;
    [[nodiscard]] std::vector<std::pair<QString, Field>> members() const;

    [[nodiscard]] bool boolean(bool fallback = false) const;
    /// Refuses what a float cannot hold.
    [[nodiscard]] double number(double fallback = 0) const;
    [[nodiscard]] size_t wholeNumber(size_t fallback = 0) const;
    /// An index below `count`, or -1 for nothing. `noun` names what it refers to.
    [[nodiscard]] int index(size_t count, const char *noun) const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] QString string() const;
    /// The position of this string among `names`.
    [[nodiscard]] int choice(std::span<const char *const> names, int fallback = 0) const;
    /// Fills `out` from an array of just that many numbers; nothing leaves it as it is.
    void readNumbers(std::span<double> out) const;
    template <int Size>
    [[nodiscard]] glm::vec<Size, double> vector(glm::vec<Size, double> fallback) const {
        readNumbers({&fallback.x, Size});
        return fallback;
    }

    [[noreturn]] void fail(const QString &cause) const;
    void warn(const QString &cause) const;

private:
    void expect(bool holds, const char *kind) const {
        if (!holds)
            failAsNot(kind);
    }
    [[noreturn]] void failAsNot(const char *kind) const;

    Document *m_document = nullptr;
    const JsonValue *m_value = nullptr;
};

/// A glTF file while it is read. Fields may be read, and may fail, on several threads; only one may warn.
class Document {
public:
    /// What decompression, sparse accessors, animations and instances may add to the file's own bytes.
    static constexpr size_t maxExpandedBytes = size_t(2) << 30;

    Document(ImportContext &context, Container container);

    [[nodiscard]] ImportContext &context() const { return m_context; }
    [[nodiscard]] const Container &container() const { return m_container; }
    [[nodiscard]] Field root() { return {this, &m_json.root()}; }
    /// Cheap, because it has no line.
    [[nodiscard]] Place placeOf(const char *list, size_t index) const;
    /// A text file gets the line, and the pointer in the cause. In a `.glb` a line means nothing.
    [[nodiscard]] Diagnostic diagnose(Severity severity, const JsonValue &value, const QString &cause);

    /// Call before allocating `count` things of `size` bytes on the word of `cause`.
    void reserve(const Field &cause, size_t count, size_t size);

private:
    ImportContext &m_context;
    Container m_container;
    JsonDocument m_json;
    std::mutex m_placesMutex;
    std::atomic<size_t> m_expandedBytes = 0;
};

} // namespace Vitrine::Gltf

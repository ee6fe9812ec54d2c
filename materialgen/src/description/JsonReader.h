#pragma once

#include <MaterialGen/Vocabulary.h>
#include <Vitrine/Json.h>

#include <functional>

namespace Vitrine {

/// Typed, strict access to a document. A fault throws InputError, which attempt() turns into a diagnostic, so that
/// one run reports many.
class JsonReader {
public:
    JsonReader(const JsonDocument &document, Diagnostics &diagnostics)
        : m_document(document), m_diagnostics(diagnostics) {}

    [[nodiscard]] const JsonDocument &document() const { return m_document; }
    [[noreturn]] void fail(const JsonValue &value, const QString &cause) const { m_document.fail(value, cause); }
    void warn(const JsonValue &value, const QString &cause);
    /// Returns whether `read` came through.
    bool attempt(const std::function<void()> &read);

    /// Reports keys that are unknown or given twice. `what` names the object in messages.
    void expectObject(const JsonValue &value, const QString &what, const QStringList &keys);
    [[nodiscard]] const JsonValue &required(const JsonValue &object, const char *key, const QString &what) const;
    [[nodiscard]] JsonValue::ConstArray array(const JsonValue &value, const QString &what, unsigned limit) const;
    [[nodiscard]] QString string(const JsonValue &value) const;
    /// Empty if the key is missing.
    [[nodiscard]] QString optionalString(const JsonValue &object, const char *key) const;
    /// A number that a float can hold.
    [[nodiscard]] double number(const JsonValue &value) const;
    [[nodiscard]] int integer(const JsonValue &value) const;
    [[nodiscard]] bool boolean(const JsonValue &value) const;
    [[nodiscard]] int indexIn(const QStringList &names, const JsonValue &value, const QString &what) const;

    template <typename Enum>
    [[nodiscard]] Enum choice(const JsonValue &value, const QString &what) const {
        return Enum(indexIn(spellings<Enum>(), value, what));
    }
    /// Leaves `target` as it is if the key is missing or its value is wrong.
    template <typename Enum>
    void optionalChoice(const JsonValue &object, const char *key, const QString &what, Enum &target) {
        if (const JsonValue *value = findMember(object, key))
            attempt([&] { target = choice<Enum>(*value, what); });
    }

private:
    const JsonDocument &m_document;
    Diagnostics &m_diagnostics;
};

} // namespace Vitrine

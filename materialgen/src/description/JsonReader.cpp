#include "description/JsonReader.h"

#include <cmath>
#include <limits>

namespace Vitrine {
namespace {

/// A file that is something else altogether need not be listed key by key.
constexpr size_t maxDiagnostics = 50;

QString unknown(const QString &word, const QString &what, const QStringList &known) {
    const QString suggestion = didYouMean(word, known);
    return QString("unknown %1 \"%2\"%3")
        .arg(what, word.left(100), suggestion.isEmpty() ? "; expected one of " + known.join(", ") : suggestion);
}

} // namespace

void JsonReader::warn(const JsonValue &value, const QString &cause) {
    m_diagnostics.push_back({Severity::Warning, m_document.placeOf(value), cause});
}

bool JsonReader::attempt(const std::function<void()> &read) {
    if (m_diagnostics.size() >= maxDiagnostics && hasErrors(m_diagnostics))
        return false;
    try {
        read();
        return true;
    } catch (const InputError &error) {
        m_diagnostics.push_back(error.diagnostic());
        return false;
    }
}

void JsonReader::expectObject(const JsonValue &value, const QString &what, const QStringList &keys) {
    if (!value.IsObject())
        fail(value, QString("%1 must be an object, not %2").arg(what, kindOf(value)));
    QStringList seen;
    for (const auto &member : value.GetObject()) {
        attempt([&] {
            const QString key = toQString(member.name);
            if (!keys.contains(key))
                fail(member.name, unknown(key, "key", keys));
            if (seen.contains(key))
                fail(member.name, QString("the key \"%1\" is given twice").arg(key));
            seen << key;
        });
    }
}

const JsonValue &JsonReader::required(const JsonValue &object, const char *key, const QString &what) const {
    const JsonValue *value = findMember(object, key);
    if (!value)
        fail(object, QString("%1 needs the key \"%2\"").arg(what, key));
    return *value;
}

JsonValue::ConstArray JsonReader::array(const JsonValue &value, const QString &what, unsigned limit) const {
    if (!value.IsArray())
        fail(value, QString("the %1 must be an array, not %2").arg(what, kindOf(value)));
    if (value.Size() > limit)
        fail(value, QString("%1 %2 are more than the limit of %3").arg(value.Size()).arg(what).arg(limit));
    return value.GetArray();
}

QString JsonReader::string(const JsonValue &value) const {
    if (!value.IsString())
        fail(value, "expected a string, not " + kindOf(value));
    return toQString(value);
}

QString JsonReader::optionalString(const JsonValue &object, const char *key) const {
    const JsonValue *value = findMember(object, key);
    return value ? string(*value) : QString();
}

double JsonReader::number(const JsonValue &value) const {
    if (!value.IsNumber())
        fail(value, "expected a number, not " + kindOf(value));
    if (std::abs(value.GetDouble()) > std::numeric_limits<float>::max())
        fail(value, "this number is too large for a float");
    return value.GetDouble();
}

int JsonReader::integer(const JsonValue &value) const {
    const double read = number(value);
    if (read != std::trunc(read) || std::abs(read) > std::numeric_limits<int>::max())
        fail(value, "expected a whole number of at most 32 bits");
    return int(read);
}

bool JsonReader::boolean(const JsonValue &value) const {
    if (!value.IsBool())
        fail(value, "expected true or false, not " + kindOf(value));
    return value.GetBool();
}

int JsonReader::indexIn(const QStringList &names, const JsonValue &value, const QString &what) const {
    const QString word = string(value);
    if (!names.contains(word))
        fail(value, unknown(word, what, names));
    return int(names.indexOf(word));
}

} // namespace Vitrine

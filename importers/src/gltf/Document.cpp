#include "Document.h"

namespace Vitrine::Gltf {
namespace {

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

JsonDocument parse(const QString &file, const Container &container) {
    try {
        return {file, container.json};
    } catch (const InputError &failure) {
        if (container.glbVersion > 0)
            throw InputError{{file},
                             QString("in the JSON chunk, at line %1, column %2: %3")
                                 .arg(failure.place.line)
                                 .arg(failure.place.column)
                                 .arg(failure.cause)};
        if (file.endsWith(".glb", Qt::CaseInsensitive) && !container.json.empty())
            throw InputError{{file}, "this is not a GLB file: it does not start with \"glTF\""};
        throw;
    }
}

} // namespace

void Field::failAsNot(const char *kind) const {
    fail(QString("expected %1, but this is %2").arg(kind, kindOf(*m_value)));
}

Field Field::required(std::string_view key) const {
    const Field member = (*this)[key];
    if (!member)
        fail(QString("\"%1\" is missing").arg(toQString(key)));
    return member;
}

Field Field::below(std::string_view path) const {
    const size_t slash = path.find('/');
    const Field first = (*this)[path.substr(0, slash)];
    return slash == std::string_view::npos || !first ? first : first.below(path.substr(slash + 1));
}

size_t Field::count() const {
    if (!m_value)
        return 0;
    expect(m_value->IsArray(), "an array");
    return m_value->Size();
}

Field Field::element(size_t index) const {
    Field result;
    result.m_document = m_document;
    result.m_value = &(*m_value)[rapidjson::SizeType(index)]; // An element cannot be left out, so null stays a value.
    return result;
}

std::vector<Field> Field::elements() const {
    std::vector<Field> result(count());
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = element(i);
    return result;
}

std::vector<std::pair<QString, Field>> Field::members() const {
    std::vector<std::pair<QString, Field>> result;
    if (!m_value)
        return result;
    expect(m_value->IsObject(), "an object");
    for (const auto &member : m_value->GetObject()) {
        if (!member.value.IsNull())
            result.emplace_back(Vitrine::toQString(member.name), Field(m_document, &member.value));
    }
    return result;
}

bool Field::boolean(bool fallback) const {
    if (!m_value)
        return fallback;
    expect(m_value->IsBool(), "true or false");
    return m_value->GetBool();
}

double Field::number(double fallback) const {
    if (!m_value)
        return fallback;
    expect(m_value->IsNumber(), "a number");
    const double value = m_value->GetDouble();
    if (!std::isfinite(float(value)))
        fail(QString("%1 is too large for a float").arg(value));
    return value;
}

size_t Field::wholeNumber(size_t fallback) const {
    if (!m_value)
        return fallback;
    constexpr double largest = std::numeric_limits<uint32_t>::max();
    const double value = number();
    if (value < 0 || value > largest || value != std::floor(value))
        fail(QString("expected a whole number from 0 to %1, but this is %2")
                 .arg(largest, 0, 'f', 0)
                 .arg(value, 0, 'g', 16));
    return size_t(value);
}

int Field::index(size_t count, const char *noun) const {
    if (!m_value)
        return -1;
    const size_t value = wholeNumber();
    if (value >= count)
        fail(QString("there is no %1 %2; %3")
                 .arg(noun)
                 .arg(value)
                 .arg(count == 0 ? QString("there are none") : QString("the last is %1").arg(count - 1)));
    return int(value);
}

std::string_view Field::text() const {
    if (!m_value)
        return {};
    expect(m_value->IsString(), "a string");
    return {m_value->GetString(), m_value->GetStringLength()};
}

QString Field::string() const {
    return m_value ? toQString(text()) : QString();
}

int Field::choice(std::span<const char *const> names, int fallback) const {
    if (!m_value)
        return fallback;
    const auto found = std::find(names.begin(), names.end(), text());
    if (found == names.end())
        fail(QString("\"%1\" is not one of %2").arg(string(), QStringList(names.begin(), names.end()).join(", ")));
    return int(found - names.begin());
}

void Field::readNumbers(std::span<double> out) const {
    if (!m_value)
        return;
    if (count() != out.size())
        fail(QString("expected %1 numbers, but there are %2").arg(out.size()).arg(count()));
    for (size_t i = 0; i < out.size(); ++i)
        out[i] = element(i).number();
}

void Field::fail(const QString &cause) const {
    const Diagnostic diagnostic = m_document->diagnose(Severity::Error, *m_value, cause);
    throw InputError{diagnostic.place, diagnostic.cause};
}

void Field::warn(const QString &cause) const {
    ImportContext &context = m_document->context();
    context.report(context.saturated() ? Diagnostic{Severity::Warning}
                                       : m_document->diagnose(Severity::Warning, *m_value, cause));
}

Document::Document(ImportContext &context, Container container)
    : m_context(context), m_container(std::move(container)), m_json(parse(context.path(), m_container)) {
    if (!m_json.root().IsObject())
        throw InputError{{context.path()}, "this is not glTF: it holds " + kindOf(m_json.root()) + ", not an object"};
}

Place Document::placeOf(const char *list, size_t index) const {
    return {m_context.path(), 0, 0, QString("/%1/%2").arg(list).arg(index)};
}

Diagnostic Document::diagnose(Severity severity, const JsonValue &value, const QString &cause) {
    const std::lock_guard lock(m_placesMutex);
    if (m_container.glbVersion > 0)
        return {severity, {m_context.path(), 0, 0, m_json.pointerTo(value)}, cause};
    const Place place = m_json.placeOf(value);
    return {severity, place, place.pointer.isEmpty() ? cause : cause + " (at " + place.pointer + ')'};
}

void Document::reserve(const Field &cause, size_t count, size_t size) {
    if ((size > 0 && count > maxExpandedBytes / size) || (m_expandedBytes += count * size) > maxExpandedBytes)
        cause.fail(QString("the file's data expands past the limit of %1 GiB").arg(maxExpandedBytes >> 30));
}

} // namespace Vitrine::Gltf

#include "YamlValues.h"

#include <QColor>
#include <QRegularExpression>

#include <cstring>

namespace Vitrine::Yaml {
namespace {

/// Beyond this, squares overflow the floats that the scene is drawn with.
constexpr double maxMagnitude = 1e15;

QString nameOf(Field field) {
    return field.key == field.value ? QString("this value") : quote(field.key->text);
}

QString shown(const Item &item) {
    if (item.kind == Item::Kind::List)
        return QString("a list of %1").arg(item.fields.size());
    if (item.kind == Item::Kind::Map)
        return "a map";
    return item.blank() ? "empty" : quote(item.text);
}

void expected(const Document &document, Field field, const QString &what, const QString &advice = {}) {
    document.error(field.mark(),
                   QString("%1 must be %2, but is %3%4").arg(nameOf(field), what, shown(*field.value), advice));
}

QString oneOf(const QStringList &words) {
    return words.size() == 1 ? words.first() : words.first(words.size() - 1).join(", ") + " or " + words.last();
}

/// Whether there is something to read. A key with no value is as good as none, but is likely a slip.
bool hasValue(const Document &document, Field field) {
    if (field && field->blank())
        document.warn(*field.key, nameOf(field) + " has no value, so it keeps its default");
    return field && !field->blank();
}

bool isAmong(const QString &word, std::string_view names) {
    for (size_t start = 0; start < names.size();) {
        const size_t end = std::min(names.find(' ', start), names.size());
        if (word == QLatin1String(names.data() + start, qsizetype(end - start)))
            return true;
        start = end + 1;
    }
    return false;
}

void warnOfUnknownKey(const Document &document, Field field, const QString &subject, Keys keys) {
    QStringList names;
    QStringList spellings;
    for (const char *entry : keys) {
        const QStringList words = QString(entry).split(' ');
        names << words.first();
        spellings << words;
    }
    const QString &key = field.key->text;
    QString advice = key.contains(':') ? "; put a space after the colon" : didYouMean(key, spellings);
    if (advice.isEmpty()) {
        // People keep the values that they alias under keys of their own, such as "defaults".
        if (field->holdsAnchor && field->offset > field.key->offset)
            return;
        advice = "; the keys are " + names.join(", ");
    }
    document.warn(*field.key, "unknown key " + quote(key) + " in " + subject + advice);
}

/// As YAML 1.2 has them: a leading zero does not mean octal.
std::optional<qlonglong> toInteger(const QString &text) {
    const bool hex = text.startsWith(u"0x", Qt::CaseInsensitive);
    const bool octal = text.startsWith(u"0o");
    bool valid = false;
    const qlonglong number = QStringView(text).mid(hex || octal ? 2 : 0).toLongLong(&valid, hex ? 16 : octal ? 8 : 10);
    return valid ? std::optional(number) : std::nullopt;
}

std::optional<double> toNumber(const QString &text) {
    bool valid = false;
    const double number = text.toDouble(&valid);
    return valid ? std::optional(number) : std::optional<double>(toInteger(text));
}

/// The fields of a list of numbers, or of a map whose keys are `names`; nothing after an error.
std::vector<Field> componentsOf(const Document &document, Field field, Keys names, const QString &forms) {
    if (field->kind == Item::Kind::List && field->fields.size() == names.size())
        return field->fields;
    if (field->kind != Item::Kind::Map) {
        expected(document, field, forms);
        return {};
    }
    const Record record(document, field, nameOf(field), names);
    std::vector<Field> components;
    for (const char *name : names) {
        components.push_back(record[name]);
        if (!components.back()) {
            document.error(field.mark(), QString("%1 lacks \"%2\"").arg(nameOf(field), name));
            return {};
        }
    }
    return components;
}

glm::dquat readRotation(const Document &document, Field field) {
    constexpr glm::dquat none(1, 0, 0, 0);
    if (!hasValue(document, field))
        return none;
    const std::vector<Field> parts = componentsOf(document, field, {"x", "y", "z", "w"}, "a quaternion, [x, y, z, w]");
    if (parts.empty())
        return none;
    const glm::dvec4 xyzw{readNumber(document, parts[0], 0), readNumber(document, parts[1], 0),
                          readNumber(document, parts[2], 0), readNumber(document, parts[3], 1)};
    if (glm::length(xyzw) == 0)
        document.warn(field.mark(), "a quaternion of zeros is no rotation; write [0, 0, 0, 1]");
    return glm::normalize(glm::dquat(xyzw.w, xyzw.x, xyzw.y, xyzw.z));
}

std::optional<QRgb> toRgb(const QString &text) {
    static const QRegularExpression css("^#([[:xdigit:]]{3}){1,2}$");
    if (css.match(text).hasMatch())
        return QColor(text).rgb();
    const std::optional<qlonglong> number = toInteger(text);
    return number && *number >= 0 && *number <= 0xFFFFFF ? std::optional(QRgb(*number)) : std::nullopt;
}

} // namespace

Record::Record(const Document &document, Field field, const QString &subject, Keys keys) {
    if (!field || field->blank())
        return;
    if (field->kind != Item::Kind::Map) {
        document.error(field.mark(), QString("%1 must be a map, but is %2").arg(subject, shown(*field.value)));
        return;
    }
    for (const Field &entry : field->fields) {
        const QString &key = entry.key->text;
        const auto *known = std::ranges::find_if(keys, [&](const char *names) { return isAmong(key, names); });
        if (known == keys.end()) {
            warnOfUnknownKey(document, entry, subject, keys);
            continue;
        }
        const std::string_view name = std::string_view(*known).substr(0, std::strcspn(*known, " "));
        if (const Field earlier = (*this)[name]) {
            document.error(
                *entry.key,
                QString("%1 is already given on line %2").arg(quote(key), QString::number(earlier.key->line + 1)));
        }
        m_fields.emplace_back(name, entry);
    }
}

Field Record::operator[](std::string_view name) const {
    const auto entry = std::ranges::find(m_fields, name, &std::pair<std::string_view, Field>::first);
    return entry == m_fields.end() ? Field() : entry->second;
}

QString idOf(const Item &item) {
    const std::optional<qlonglong> number = toInteger(item.text);
    return number ? QString::number(*number) : item.text;
}

QString readText(const Document &document, Field field, const QString &fallback) {
    if (!field || field->kind == Item::Kind::Null)
        return fallback;
    if (field->kind != Item::Kind::Scalar)
        expected(document, field, "text");
    return field->text;
}

double readNumber(const Document &document, Field field, double fallback) {
    if (!hasValue(document, field))
        return fallback;
    const std::optional<double> number = toNumber(field->text);
    if (number && std::abs(*number) <= maxMagnitude)
        return *number;
    expected(document, field, number ? "a number between -1e15 and 1e15" : "a number",
             toNumber(QString(field->text).replace(',', '.')) && !number ? "; write a point, not a comma" : "");
    return fallback;
}

double readFraction(const Document &document, Field field, double fallback) {
    const double number = readNumber(document, field, fallback);
    if (number < 0 || number > 1)
        document.warn(field.mark(), QString("%1 should be from 0 to 1, but is %2").arg(nameOf(field), field->text));
    return number;
}

glm::dvec3 readVector(const Document &document, Field field, glm::dvec3 fallback) {
    if (!hasValue(document, field))
        return fallback;
    int axis = 0;
    for (const Field &part : componentsOf(document, field, {"x", "y", "z"}, "a vector, [x, y, z]")) {
        fallback[axis] = readNumber(document, part, fallback[axis]);
        ++axis;
    }
    return fallback;
}

glm::vec3 readColor(const Document &document, Field field, glm::vec3 fallback) {
    if (field && field->blank()) {
        if (const QString comment = document.colorCommentAfter(field.mark()); !comment.isEmpty()) {
            document.error(field.mark(), adviceToQuote(comment));
            return fallback;
        }
    }
    if (!hasValue(document, field))
        return fallback;
    if (const std::optional<QRgb> rgb = toRgb(field->text))
        return glm::vec3(qRed(*rgb), qGreen(*rgb), qBlue(*rgb)) / 255.0F;
    const QString forms = "a colour, such as [1, 0.5, 0], 0xff8000 or \"#ff8000\"";
    int channel = 0;
    for (const Field &part : componentsOf(document, field, {"r", "g", "b"}, forms)) {
        fallback[channel] = float(readFraction(document, part, fallback[channel]));
        ++channel;
    }
    return fallback;
}

Transform readTransform(const Document &document, Field field) {
    const Record record(document, field, "a transform", {"position", "rotation", "scale"});
    Transform transform{readVector(document, record["position"], glm::dvec3(0)),
                        readRotation(document, record["rotation"]),
                        readVector(document, record["scale"], glm::dvec3(1))};
    if (transform.scale.x * transform.scale.y * transform.scale.z == 0)
        document.warn(record["scale"].mark(), "a scale of 0 leaves nothing to draw");
    return transform;
}

int readChoice(const Document &document, Field field, const QStringList &choices) {
    if (!hasValue(document, field))
        return 0;
    const auto index = int(choices.indexOf(field->text.toLower()));
    if (index < 0)
        expected(document, field, oneOf(choices), didYouMean(field->text, choices));
    return std::max(index, 0);
}

int readTag(const Document &document, Field field, const QString &subject, const QStringList &tags) {
    const auto index = int(tags.indexOf(field->tag));
    if (field->tag.isEmpty()) {
        document.error(field.mark(), QString("%1 needs a tag: %2").arg(subject, oneOf(tags)));
    } else if (index < 0) {
        const QString nearest = didYouMean(field->tag, tags);
        document.error(field.mark(), "unknown tag " + quote(field->tag) + " for " + subject +
                                         (nearest.isEmpty() ? "; use " + oneOf(tags) : nearest));
    }
    return index;
}

std::vector<Field> readTable(const Document &document, Field field) {
    std::vector<Field> entries;
    if (!field || field->blank())
        return entries;
    QHash<QString, int> lines;
    for (const Field &part : field->kind == Item::Kind::List ? field->fields : std::vector{field}) {
        if (part->kind != Item::Kind::Map) {
            expected(document, part, "a map from ids to values");
            continue;
        }
        for (const Field &entry : part->fields) {
            const QString id = idOf(*entry.key);
            if (entry.key->kind != Item::Kind::Scalar)
                document.error(*entry.key, "an id must be a number or text");
            else if (lines.contains(id))
                document.error(*entry.key,
                               "the id " + quote(id) + QString(" is already given on line %1").arg(lines[id]));
            else
                entries.push_back(entry);
            lines.insert(id, entry.key->line + 1);
        }
    }
    return entries;
}

} // namespace Vitrine::Yaml

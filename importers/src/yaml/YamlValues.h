#pragma once

#include "YamlDocument.h"

/// The values of the scene format. A reader gives its fallback for a field that is absent, and also for a faulty one,
/// which it reports.
namespace Vitrine::Yaml {

/// Each key that a map may have, as its name and then its aliases, parted by spaces.
using Keys = std::initializer_list<const char *>;

/// A map with known keys. Making one reports the keys that are unknown or given twice.
class Record {
public:
    /// `subject` is as in "a camera". A blank value is an empty map.
    Record(const Document &document, Field field, const QString &subject, Keys keys);

    /// By the key's name, whichever alias the file has.
    [[nodiscard]] Field operator[](std::string_view name) const;

private:
    std::vector<std::pair<std::string_view, Field>> m_fields;
};

/// The text by which ids are compared: `1`, `01`, `0x1` and `"1"` are one id.
[[nodiscard]] QString idOf(const Item &item);

[[nodiscard]] QString readText(const Document &document, Field field, const QString &fallback = {});
[[nodiscard]] double readNumber(const Document &document, Field field, double fallback);
/// A number outside 0 to 1 is kept, with a warning.
[[nodiscard]] double readFraction(const Document &document, Field field, double fallback);
[[nodiscard]] glm::dvec3 readVector(const Document &document, Field field, glm::dvec3 fallback);
[[nodiscard]] glm::vec3 readColor(const Document &document, Field field, glm::vec3 fallback);
[[nodiscard]] Transform readTransform(const Document &document, Field field);
/// The index of the word among `choices`, or 0.
[[nodiscard]] int readChoice(const Document &document, Field field, const QStringList &choices);
/// The index of the value's tag among `tags`, or -1 after an error.
[[nodiscard]] int readTag(const Document &document, Field field, const QString &subject, const QStringList &tags);

/// The entries of a map from ids to values, or of a list of such maps. An id that comes twice is an error.
[[nodiscard]] std::vector<Field> readTable(const Document &document, Field field);

} // namespace Vitrine::Yaml

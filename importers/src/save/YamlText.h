#pragma once

#include "yaml/YamlDocument.h"

namespace Vitrine::Save {

/// Changes values in the text of a YAML document, and leaves every other byte. Items must be those of the document
/// that the text was when this was made, and no two changes may overlap.
class YamlText {
public:
    /// UTF-8, with any line endings.
    explicit YamlText(QByteArray text);

    /// The map's field with this key, if the key and its value are both written in the map: not merged or aliased.
    [[nodiscard]] static Yaml::Field writtenIn(Yaml::Field map, const char *key);
    /// How a scalar is written, with its quotes.
    [[nodiscard]] QByteArray spellingOf(const Yaml::Item &scalar) const;

    /// Of a scalar that is written in its place. Its tag and anchor stay.
    void replace(const Yaml::Item &scalar, const QByteArray &value);
    /// Of a list of scalars and aliases that is written in its place.
    void setElement(const Yaml::Item &list, size_t index, const QByteArray &value);
    /// Gives the map's key a value, in the place of a scalar, an alias or nothing. `tag` is written unless the value
    /// replaces a scalar, which keeps its own.
    void set(Yaml::Field map, const char *key, const QByteArray &value, const QByteArray &tag = {});

    /// With all changes.
    [[nodiscard]] QByteArray result() const;

private:
    struct Range {
        qsizetype start = 0;
        qsizetype end = 0;
    };

    [[nodiscard]] qsizetype startOf(const Yaml::Item &item) const { return m_lineStarts.at(item.line) + item.column; }
    /// Past white space, comments, tags and anchors.
    [[nodiscard]] qsizetype contentFrom(qsizetype offset) const;
    /// Of the scalar or alias that starts there.
    [[nodiscard]] Range tokenAt(qsizetype offset) const;
    [[nodiscard]] Range rangeOf(const Yaml::Item &scalar) const;
    [[nodiscard]] qsizetype afterColon(const Yaml::Item &key) const;
    /// In the place of an alias, or of no value.
    void replaceUnwritten(Yaml::Field field, const QByteArray &value);
    void add(const Yaml::Item &map, const QByteArray &entry);

    QByteArray m_text;
    QByteArray m_lineEnd = "\n";
    std::vector<qsizetype> m_lineStarts{0};
    std::vector<std::pair<Range, QByteArray>> m_changes;
};

} // namespace Vitrine::Save

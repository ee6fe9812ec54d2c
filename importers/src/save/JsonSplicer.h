#pragma once

#include <Vitrine/Json.h>

#include <map>

namespace Vitrine::Save {

/// Changes values in JSON text, and leaves every other byte. Places are JSON pointers, and values are JSON text.
/// Each change parses the text again, so change a large file's small parts on their own. Calls throw InputError.
class JsonSplicer {
public:
    /// Whether `1` is changed when `1.0` is set.
    enum class Literals { Alike, Typed };

    /// `content` is in any encoding that JsonDocument reads.
    JsonSplicer(QString file, const Bytes &content);

    /// Null if there is no such value, or it is `null`. Valid until the next change.
    [[nodiscard]] const JsonValue *find(const QString &pointer);
    /// Of a value that exists.
    [[nodiscard]] QByteArray textAt(const QString &pointer);

    /// Replaces the value, or adds it and the objects above it. Where both are lists of one length, only the
    /// elements that differ are replaced.
    void set(const QString &pointer, const QByteArray &value, Literals literals = Literals::Alike);
    /// Replaces the whole text of values that exist and do not hold each other.
    void replace(const std::map<QString, QByteArray> &values);
    /// Adds to a list, which is made if need be, and returns the new element's index.
    int append(const QString &pointer, const QByteArray &value);
    /// Removes a member of an object, if there is one.
    void remove(const QString &pointer);

    /// In the encoding that it came in.
    [[nodiscard]] QByteArray content() const;

private:
    struct Splice {
        TextRange range;
        QByteArray text;
    };

    [[nodiscard]] const JsonDocument &json();
    void apply(std::vector<Splice> splices);
    void findDifferences(const JsonValue &old, const JsonDocument &source, const JsonValue &fresh, Literals literals,
                         std::vector<Splice> &splices);
    /// `key` is empty for a list.
    void addTo(const JsonValue &container, const QByteArray &key, const QByteArray &value);

    QString m_file;
    QByteArray m_start; ///< The first bytes of the content, which hold any byte order mark.
    QByteArray m_text;
    std::optional<JsonDocument> m_json;
};

} // namespace Vitrine::Save

#pragma once

#include <Vitrine/Bytes.h>
#include <Vitrine/Diagnostic.h>

#include <map>

namespace Vitrine::Vox {

using Dictionary = std::map<QByteArray, QByteArray>;

/// Reads the values of one chunk of a .vox file in turn. Reading past its end throws InputError.
class Reader {
public:
    struct Chunk;

    Reader(QString path, Bytes bytes, QString subject = "the file", size_t start = 0)
        : m_path(std::move(path)), m_bytes(std::move(bytes)), m_subject(std::move(subject)), m_start(start) {}

    [[nodiscard]] size_t left() const { return m_bytes.size() - m_position; }

    Bytes bytes(size_t count);
    int integer();
    /// A number of items that follow, each of at least `itemSize` bytes.
    size_t count(size_t itemSize);
    Dictionary dictionary();
    /// A chunk's header and content. Its children are the chunks that follow.
    Chunk chunk();

    /// `predicate` follows the name and position of the chunk.
    [[nodiscard]] InputError fault(const QString &predicate) const { return {{m_path}, m_subject + ' ' + predicate}; }

private:
    QByteArray string();

    QString m_path;
    Bytes m_bytes;
    QString m_subject;
    size_t m_start = 0; ///< In the file.
    size_t m_position = 0;
};

struct Reader::Chunk {
    QByteArray id;
    Reader content;
    size_t childrenSize = 0;
};

/// The entry, or an empty array.
[[nodiscard]] QByteArray lookUp(const Dictionary &dictionary, const QByteArray &key);

} // namespace Vitrine::Vox

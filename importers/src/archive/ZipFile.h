#pragma once

#include "ImportContext.h"

#include <string_view>

struct zip;

namespace Vitrine {

/// The files in a ZIP archive. All of it throws InputError.
class ZipFile {
public:
    static constexpr quint64 maxUnpackedBytes = quint64(4) << 30;
    static constexpr qint64 maxEntries = 20'000;

    struct Entry {
        QString name; ///< With `/` between folders.
        quint64 size = 0;
        quint64 index = 0;
    };

    /// `path` is for messages. An archive past the limits is refused before any of it is unpacked.
    ZipFile(const ImportContext &context, QString path, Bytes content);

    /// Without the folders.
    [[nodiscard]] const std::vector<Entry> &entries() const { return m_entries; }
    /// In any letter case, and with or without a leading slash; or null.
    [[nodiscard]] const Entry *find(const QString &name) const;
    [[nodiscard]] QString pathOf(const Entry &entry) const { return m_path + '/' + entry.name; }

    /// Hands over the content piece by piece.
    void unpack(const Entry &entry, const std::function<void(std::string_view)> &take) const;
    [[nodiscard]] Bytes read(const Entry &entry) const;

private:
    void listEntries();

    const ImportContext &m_context;
    QString m_path;
    Bytes m_content;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
    std::vector<Entry> m_entries;
};

} // namespace Vitrine

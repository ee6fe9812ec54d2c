#include "ZipFile.h"

#include <QScopeGuard>

#include <zip.h>

namespace Vitrine {

ZipFile::ZipFile(const ImportContext &context, QString path, Bytes content)
    : m_context(context), m_path(std::move(path)), m_content(std::move(content)), m_archive(nullptr, zip_discard) {
    zip_error_t error;
    zip_error_init(&error);
    const auto release = qScopeGuard([&] { zip_error_fini(&error); });
    zip_source_t *source = zip_source_buffer_create(m_content.data(), m_content.size(), 0, &error);
    m_archive.reset(source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
    if (m_archive) {
        listEntries();
        return;
    }
    zip_source_free(source);
    if (zip_error_code_zip(&error) != ZIP_ER_NOZIP)
        throw InputError{{m_path}, QString("cannot read the archive: %1").arg(zip_error_strerror(&error))};
    throw InputError{{m_path},
                     m_content.rawArray().startsWith("PK")
                         ? "the file is cut short: the list at the end of its archive is missing"
                         : "this is not a ZIP archive"};
}

void ZipFile::listEntries() {
    const qint64 count = zip_get_num_entries(m_archive.get(), 0);
    if (count > maxEntries)
        throw InputError{{m_path},
                         QString("the archive has %1 entries, and the limit is %2").arg(count).arg(maxEntries)};
    quint64 total = 0;
    for (quint64 index = 0; index < quint64(count); ++index) {
        zip_stat_t facts;
        if (zip_stat_index(m_archive.get(), index, 0, &facts) != 0)
            throw InputError{{m_path}, QString("cannot read the archive: %1").arg(zip_strerror(m_archive.get()))};
        if (facts.size > maxUnpackedBytes - total)
            throw InputError{
                {m_path},
                QString("unpacked, the archive is larger than the limit of %1 GiB").arg(maxUnpackedBytes >> 30)};
        total += facts.size;
        if (const QString name = QString::fromUtf8(facts.name).replace('\\', '/'); !name.endsWith('/'))
            m_entries.push_back({name, facts.size, index});
    }
}

const ZipFile::Entry *ZipFile::find(const QString &name) const {
    const auto withoutSlash = [](QStringView text) { return text.mid(qsizetype(text.startsWith('/'))); };
    const auto found = std::ranges::find_if(m_entries, [&](const Entry &entry) {
        return withoutSlash(entry.name).compare(withoutSlash(name), Qt::CaseInsensitive) == 0;
    });
    return found == m_entries.end() ? nullptr : &*found;
}

void ZipFile::unpack(const Entry &entry, const std::function<void(std::string_view)> &take) const {
    const auto fail = [&](const QString &cause) {
        throw InputError{{pathOf(entry)}, "cannot unpack the file: " + cause};
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(zip_fopen_index(m_archive.get(), entry.index, 0),
                                                                  zip_fclose);
    if (!file)
        fail(zip_strerror(m_archive.get()));
    std::vector<char> piece(std::min<size_t>(entry.size + 1, size_t(1) << 18));
    for (quint64 done = 0;;) {
        m_context.checkpoint(0.1);
        const qint64 count = zip_fread(file.get(), piece.data(), piece.size());
        if (count < 0)
            fail(zip_file_strerror(file.get()));
        if (count == 0)
            return;
        done += quint64(count);
        if (done > entry.size)
            fail("it is larger than the archive says");
        take({piece.data(), size_t(count)});
    }
}

Bytes ZipFile::read(const Entry &entry) const {
    QByteArray content;
    unpack(entry, [&](std::string_view piece) { content.append(piece.data(), qsizetype(piece.size())); });
    return Bytes(std::move(content));
}

} // namespace Vitrine

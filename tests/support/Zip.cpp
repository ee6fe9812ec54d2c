#include "Zip.h"

#include <QDataStream>
#include <QIODevice>

#include <zlib.h>

namespace Vitrine::Test {
namespace {

template <typename... Numbers>
QByteArray fields(Numbers... numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

} // namespace

QByteArray zipOf(const std::vector<ZipEntry> &entries) {
    QByteArray files;
    QByteArray list;
    for (const auto &[name, content, statedSize] : entries) {
        // Without Qt's length, and zlib's header and checksum.
        const QByteArray packed = content.isEmpty() ? content : qCompress(content).mid(6).chopped(4);
        const auto checksum = quint32(crc32_z(0, reinterpret_cast<const Bytef *>(content.data()), content.size()));
        const QByteArray facts = fields(quint16(20), quint16(0), quint16(content.isEmpty() ? 0 : Z_DEFLATED),
                                        quint32(0x210000), checksum, quint32(packed.size()),
                                        statedSize.value_or(quint32(content.size())), quint16(name.size()), quint16(0));
        list += "PK\1\2" + fields(quint16(20)) + facts + QByteArray(10, 0) + fields(quint32(files.size())) + name;
        files += "PK\3\4" + facts + name + packed;
    }
    return files + list + "PK\5\6" +
           fields(quint32(0), quint16(entries.size()), quint16(entries.size()), quint32(list.size()),
                  quint32(files.size()), quint16(0));
}

} // namespace Vitrine::Test

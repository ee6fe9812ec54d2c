#include "VoxReader.h"

#include <QtEndian>

namespace Vitrine::Vox {

Bytes Reader::bytes(size_t count) {
    if (count > left())
        throw fault("is cut short");
    m_position += count;
    return m_bytes.slice(m_position - count, count);
}

int Reader::integer() {
    return qFromLittleEndian<qint32>(bytes(4).data());
}

size_t Reader::count(size_t itemSize) {
    const int number = integer();
    if (number < 0 || size_t(number) > left() / itemSize)
        throw fault(QString("announces %1 items, but has room for %2").arg(number).arg(left() / itemSize));
    return number;
}

QByteArray Reader::string() {
    const Bytes text = bytes(count(1));
    return {text.data(), qsizetype(text.size())};
}

Dictionary Reader::dictionary() {
    Dictionary entries;
    for (size_t i = count(8); i > 0; --i) {
        const QByteArray key = string();
        entries[key] = string();
    }
    return entries;
}

Reader::Chunk Reader::chunk() {
    const size_t start = m_start + m_position;
    const QByteArray id(bytes(4).data(), 4);
    const size_t contentSize = quint32(integer());
    const size_t childrenSize = quint32(integer());
    const QString subject = QString("the %1 chunk at byte ").arg(id.toPercentEncoding(" ")) + QString::number(start);
    if (contentSize > left())
        throw fault("is cut short in " + subject);
    return {id, Reader(m_path, bytes(contentSize), subject, start + 12), childrenSize};
}

QByteArray lookUp(const Dictionary &dictionary, const QByteArray &key) {
    const auto entry = dictionary.find(key);
    return entry == dictionary.end() ? QByteArray() : entry->second;
}

} // namespace Vitrine::Vox

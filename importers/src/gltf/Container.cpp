#include "Container.h"

#include <Vitrine/Diagnostic.h>

#include <QtEndian>

namespace Vitrine::Gltf {
namespace {

constexpr quint32 jsonChunkType = 0x4E4F534A;
constexpr quint32 binaryChunkType = 0x004E4942;

QByteArray word(size_t value) {
    QByteArray bytes(4, 0);
    qToLittleEndian(quint32(value), bytes.data());
    return bytes;
}

QByteArray chunk(quint32 type, const QByteArray &data, char padding) {
    const qsizetype paddingSize = -data.size() & 3;
    QByteArray result = word(data.size() + paddingSize) + word(type);
    result.reserve(result.size() + data.size() + paddingSize);
    result.append(data).append(paddingSize, padding);
    return result;
}

} // namespace

Container::Container(const QString &file, const Bytes &content) {
    const auto fail = [&](const QString &cause) { throw InputError{{file}, cause}; };
    if (content.rawArray().startsWith("version https://git-lfs"))
        fail("this is a Git LFS pointer, not the model; run \"git lfs pull\"");
    if (!content.rawArray().startsWith("glTF")) {
        json = content;
        return;
    }
    const auto wordAt = [&](size_t offset) -> size_t { return qFromLittleEndian<quint32>(content.data() + offset); };
    if (content.size() >= headerSize && wordAt(4) != 1 && wordAt(4) != 2)
        fail(QString("GLB version %1 is not supported").arg(wordAt(4)));
    if (content.size() < headerSize + chunkHeaderSize)
        fail("the file is cut short in its GLB header");
    glbVersion = int(wordAt(4));
    if (glbVersion == 1)
        return;

    const size_t length = wordAt(8);
    if (length > content.size())
        fail(QString("the file is cut short: it has %1 of its %2 bytes").arg(content.size()).arg(length));
    if (length < headerSize + chunkHeaderSize || wordAt(headerSize + 4) != jsonChunkType)
        fail("the first chunk of the GLB is not JSON");
    for (size_t offset = headerSize; offset + chunkHeaderSize <= length;) {
        const size_t begin = offset + chunkHeaderSize;
        const size_t size = wordAt(offset);
        if (size > length - begin)
            fail(QString("the chunk at byte %1 has %2 bytes, but only %3 follow")
                     .arg(offset)
                     .arg(size)
                     .arg(length - begin));
        if (offset == headerSize) {
            json = content.slice(begin, size);
            afterJson = content.slice(begin + size, length - begin - size);
        } else if (wordAt(offset + 4) == binaryChunkType && !binary) {
            binary = content.slice(begin, size);
        }
        offset = begin + size;
    }
}

Bytes Container::unpaddedJson() const {
    size_t size = json.size();
    while (glbVersion > 0 && size > 0 && (json.data()[size - 1] == ' ' || json.data()[size - 1] == '\0'))
        --size;
    return json.slice(0, size);
}

QByteArray Container::repacked(const QString &file, const QByteArray &newJson,
                               const std::optional<QByteArray> &newBinary) const {
    QByteArray chunks = afterJson.rawArray();
    if (newBinary) {
        constexpr auto header = qsizetype(chunkHeaderSize);
        chunks.replace(binary->data() - afterJson.data() - header, header + qsizetype(binary->size()),
                       binaryChunk(*newBinary));
    }
    return packGlb(file, newJson, chunks);
}

QByteArray packGlb(const QString &file, const QByteArray &json, const QByteArray &laterChunks) {
    const QByteArray first = chunk(jsonChunkType, json, ' ');
    const size_t length = Container::headerSize + first.size() + laterChunks.size();
    if (length > std::numeric_limits<quint32>::max())
        throw InputError{{file}, "a .glb cannot hold more than 4 GiB"};
    return "glTF" + word(2) + word(length) + first + laterChunks;
}

QByteArray binaryChunk(const QByteArray &data) {
    return chunk(binaryChunkType, data, '\0');
}

} // namespace Vitrine::Gltf

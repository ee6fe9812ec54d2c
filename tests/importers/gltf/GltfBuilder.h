#pragma once

#include <Vitrine/Files.h>

#include <QByteArrayList>
#include <QImage>
#include <QtEndian>

#include <vector>

/// Small glTF files for tests. JSON is written with ' for ".
namespace Vitrine::Test::Gltf {

inline QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

template <typename T>
QByteArray bytesOf(const std::vector<T> &values) {
    return {reinterpret_cast<const char *>(values.data()), qsizetype(values.size() * sizeof(T))};
}

inline QByteArray chunk(const QByteArray &type, QByteArray data, char padding) {
    data.append(-data.size() & 3, padding);
    return bytesOf<quint32>({quint32(data.size())}) + type + data;
}

inline QByteArray glb(const QByteArray &text, const QByteArray &laterChunks) {
    const QByteArray chunks = chunk("JSON", text, ' ') + laterChunks;
    return "glTF" + bytesOf<quint32>({2, quint32(12 + chunks.size())}) + chunks;
}

inline QImage filled(const QColor &color) {
    QImage image(2, 2, QImage::Format_RGB32);
    image.fill(color);
    return image;
}

inline QByteArray contentOf(const QString &path) {
    const Bytes bytes = readFile(path);
    return {bytes.data(), qsizetype(bytes.size())};
}

/// Views and accessors are numbered in the order that they are added.
struct Builder {
    QByteArray buffer;
    QByteArrayList views;
    QByteArrayList accessors;

    Builder &view(const QByteArray &bytes, const QByteArray &more = {}) {
        buffer.append(-buffer.size() & 3, 0);
        views << "{'buffer': 0, 'byteOffset': " + QByteArray::number(buffer.size()) +
                     ", 'byteLength': " + QByteArray::number(bytes.size()) + more + '}';
        buffer += bytes;
        return *this;
    }

    Builder &accessor(const QByteArray &type, int componentType, size_t count, const QByteArray &more = {}) {
        accessors << "{'type': '" + type + "', 'componentType': " + QByteArray::number(componentType) +
                         ", 'count': " + QByteArray::number(qint64(count)) + more + '}';
        return *this;
    }

    /// An accessor with a view of its own.
    template <typename T>
    Builder &data(const QByteArray &type, const std::vector<T> &values, const QByteArray &more = {}) {
        const size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
        const int code = std::is_same_v<T, float> ? 5126
                         : sizeof(T) == 4         ? 5125
                                                  : 5118 + 2 * int(sizeof(T)) + std::is_unsigned_v<T>;
        accessor(type, code, values.size() / width, ", 'bufferView': " + QByteArray::number(views.size()) + more);
        return view(bytesOf(values));
    }

    [[nodiscard]] QByteArray text(const QByteArray &members, bool withUri = true) const {
        return json(
            "{'asset': {'version': '2.0'}, " + members + ",\n'accessors': [" + accessors.join(", ") +
            "], 'bufferViews': [" + views.join(", ") +
            "], 'buffers': [{'byteLength': " + QByteArray::number(buffer.size()) +
            (withUri ? ", 'uri': 'data:application/octet-stream;base64," + buffer.toBase64() + '\'' : QByteArray()) +
            "}]}");
    }

    [[nodiscard]] QByteArray binary(const QByteArray &members) const {
        return glb(text(members, false), chunk(QByteArray("BIN\0", 4), buffer, 0));
    }
};

/// Accessor 0 has the positions of a triangle.
inline Builder triangle() {
    return Builder().data<float>("VEC3", {0, 0, 0, 2, 0, 0, 0, 3, 0});
}

/// One mesh of one primitive, whose positions are accessor 0.
inline QByteArray mesh(const QByteArray &moreAttributes = {}, const QByteArray &more = {}) {
    return "'meshes': [{'primitives': [{'attributes': {'POSITION': 0" + moreAttributes + '}' + more + "}]}]";
}

} // namespace Vitrine::Test::Gltf

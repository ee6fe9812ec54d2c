#pragma once

#include <QByteArray>
#include <QtEndian>

#include <glm/glm.hpp>

#include <map>
#include <vector>

/// The pieces of a .vox file.
namespace Vitrine::Test::Vox {

using Dictionary = std::map<QByteArray, QByteArray>;

inline QByteArray integers(const std::vector<int> &values) {
    QByteArray bytes(qsizetype(values.size()) * 4, 0);
    qToLittleEndian<int>(values.data(), qsizetype(values.size()), bytes.data());
    return bytes;
}

inline QByteArray dictionary(const Dictionary &entries) {
    QByteArray bytes = integers({int(entries.size())});
    for (const auto &[key, value] : entries)
        bytes += integers({int(key.size())}) + key + integers({int(value.size())}) + value;
    return bytes;
}

inline QByteArray chunk(const QByteArray &id, const QByteArray &content, const QByteArray &children = {}) {
    return id + integers({int(content.size()), int(children.size())}) + content + children;
}

inline QByteArray file(const QByteArray &chunks, int version = 150) {
    return "VOX " + integers({version}) + chunk("MAIN", {}, chunks);
}

/// Each voxel is x, y, z and a palette index.
inline QByteArray model(glm::ivec3 size, const std::vector<glm::u8vec4> &voxels) {
    const QByteArray bytes(reinterpret_cast<const char *>(voxels.data()), qsizetype(voxels.size()) * 4);
    return chunk("SIZE", integers({size.x, size.y, size.z})) + chunk("XYZI", integers({int(voxels.size())}) + bytes);
}

/// `colorAt(x, y, z)` gives each cell's palette index.
template <typename Function>
QByteArray modelOf(glm::ivec3 size, Function colorAt) {
    std::vector<glm::u8vec4> voxels;
    for (int i = 0; i < size.x * size.y * size.z; ++i) {
        const int x = i % size.x;
        const int y = i / size.x % size.y;
        const int z = i / size.x / size.y;
        if (const int color = colorAt(x, y, z))
            voxels.emplace_back(x, y, z, color);
    }
    return model(size, voxels);
}

/// The first colour, as 0xrrggbb, has the index 1.
inline QByteArray palette(const std::vector<int> &colors) {
    QByteArray bytes;
    for (const int color : colors)
        bytes.append(char(color >> 16)).append(char(color >> 8)).append(char(color)).append('\xff');
    return chunk("RGBA", bytes.leftJustified(1024, '\0'));
}

inline QByteArray transform(int id, int child, const Dictionary &frame = {}, int layer = -1,
                            const Dictionary &attributes = {}) {
    return chunk("nTRN", integers({id}) + dictionary(attributes) + integers({child, -1, layer, 1}) + dictionary(frame));
}

inline QByteArray group(int id, const std::vector<int> &children) {
    return chunk("nGRP", integers({id, 0, int(children.size())}) + integers(children));
}

inline QByteArray shape(int id, int modelIndex) {
    return chunk("nSHP", integers({id, 0, 1, modelIndex, 0}));
}

inline QByteArray layer(int id, const Dictionary &attributes) {
    return chunk("LAYR", integers({id}) + dictionary(attributes) + integers({-1}));
}

} // namespace Vitrine::Test::Vox

#pragma once

#include <Vitrine/Bytes.h>

#include <QString>

#include <optional>

namespace Vitrine::Gltf {

/// The parts of a `.glb`, or the text of a `.gltf`. The content decides which it is, not the file's name.
struct Container {
    static constexpr size_t headerSize = 12;
    static constexpr size_t chunkHeaderSize = 8;

    int glbVersion = 0; ///< 0 for text. Version 1 is not taken apart.
    Bytes json;
    std::optional<Bytes> binary;
    Bytes afterJson; ///< All the chunks that follow the JSON, as stored.

    /// Throws InputError.
    Container(const QString &file, const Bytes &content);

    [[nodiscard]] Bytes unpaddedJson() const;
    /// The `.glb` with other JSON, and perhaps other binary data. Throws as packGlb().
    [[nodiscard]] QByteArray repacked(const QString &file, const QByteArray &newJson,
                                      const std::optional<QByteArray> &newBinary) const;
};

/// A `.glb` of the JSON and the chunks that follow it. Throws InputError if the format cannot hold so much.
[[nodiscard]] QByteArray packGlb(const QString &file, const QByteArray &json, const QByteArray &laterChunks);
[[nodiscard]] QByteArray binaryChunk(const QByteArray &data);

} // namespace Vitrine::Gltf

#pragma once

#include "JsonSplicer.h"

#include "gltf/Container.h"

#include <Vitrine/Texture.h>

namespace Vitrine::Save {

/// A `.gltf` or `.glb` that is being changed: the parts that its materials share. Calls throw InputError.
class GltfFile {
public:
    GltfFile(const QString &path, const Bytes &content);

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] JsonSplicer &json() { return m_json; }

    /// Lists the extensions that a pointer leads through in `extensionsUsed`.
    void declareExtensionsOf(const QString &pointer);
    /// A texture that shows the image file, sampled as the texture `like` is, if there is such a one.
    [[nodiscard]] int textureOf(const QString &imageFile, int like);
    /// Makes the texture's own image name the file. False if it has none outside an extension.
    [[nodiscard]] bool relink(int texture, const QString &imageFile);
    /// A texture that differs from this one at most in how it repeats.
    [[nodiscard]] int wrapped(int texture, Wrap u, Wrap v);

    [[nodiscard]] QByteArray content() const;

private:
    /// The JSON of an image that shows the file.
    [[nodiscard]] QByteArray imageText(const QString &imageFile);
    /// The index of the element that equals `object`, which is added if there is none.
    [[nodiscard]] int findOrAppend(const QString &list, const QByteArray &object);

    QString m_path;
    Gltf::Container m_container;
    JsonSplicer m_json;
    std::optional<QByteArray> m_grownBinary;
    std::map<QString, int> m_images;
};

} // namespace Vitrine::Save

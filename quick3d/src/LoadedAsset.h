#pragma once

#include "MeshBuffers.h"

#include <MaterialGen/GeneratedText.h>
#include <Scene/Model.h>
#include <Vitrine/Import.h>

#include <QQuick3DTextureData>

namespace Vitrine::Quick3D {

struct Texels {
    QByteArray bytes; ///< Empty for an image that is missing.
    QSize size;
    QQuick3DTextureData::Format format = QQuick3DTextureData::RGBA8;
};

/// All of a load that needs no QML object, and so is done on another thread.
struct LoadedAsset {
    std::unique_ptr<Model> model; ///< Null if the file cannot be read. Its images have gone to `texels`.
    Diagnostics diagnostics;
    Bounds bounds;
    std::vector<Texels> texels;
    std::map<std::pair<const Geometry *, VertexNeeds>, MeshBuffers> meshes;
    /// The QML of the described types that the asset uses. It is empty for one that Qt Quick 3D cannot draw.
    std::map<QString, OutputFiles> describedTypes;

    /// Made now if the load did not foresee these needs.
    [[nodiscard]] const MeshBuffers &mesh(const Geometry &geometry, const VertexNeeds &needs) {
        return meshes.try_emplace({&geometry, needs}, geometry, needs).first->second;
    }
};

/// `descriptions` are folders or files, of which a later one replaces the types of an earlier one.
[[nodiscard]] LoadedAsset loadAsset(const QString &path, const QStringList &descriptions, const ImportOptions &options);

} // namespace Vitrine::Quick3D

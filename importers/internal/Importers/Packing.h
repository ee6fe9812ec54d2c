#pragma once

#include <Vitrine/Export.h>

namespace Vitrine {

/// How a glTF is stored when its size counts. Numbers that lie on a grid of a power of two are stored as steps of it,
/// and weights and colours that are multiples of 1/255 as bytes. So only directions lose precision here.
struct Packing {
    enum class Compression { None, Draco, Meshopt };

    Compression compression = Compression::None;
    int normalBits = 0;   ///< Of compressed normals and tangents. 0 keeps floats.
    int rotationBits = 0; ///< Of animated rotations. 0 keeps floats.
    bool plain = false;   ///< No extension is required, and images are PNG or JPEG.
};

[[nodiscard]] VITRINE_API bool canPackWithDraco();

/// The asset as a glTF can hold it, which exportAsset() would write. Warnings name `path`.
[[nodiscard]] VITRINE_API Asset conformedToGltf(Asset asset, const QString &path, Diagnostics &warnings);

/// As exportAsset(), to a `.gltf` or `.glb`.
[[nodiscard]] VITRINE_API ExportResult exportPacked(const Asset &asset, const QString &path, const Packing &packing);

} // namespace Vitrine

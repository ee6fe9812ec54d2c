#pragma once

#include <Vitrine/Asset.h>
#include <Vitrine/Json.h>

namespace Vitrine::Pipeline {

/// What each part takes of the model's files. A glTF says so, also for compressed data. For other formats, what the
/// images leave is shared out by size in memory.
struct DiskBytes {
    std::vector<qint64> meshes;
    std::vector<qint64> animations;

    /// `gltf` is the asset's source, or null.
    DiskBytes(const Asset &asset, const JsonDocument *gltf);
};

} // namespace Vitrine::Pipeline

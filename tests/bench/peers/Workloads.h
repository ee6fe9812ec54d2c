#pragma once

#include <Vitrine/Asset.h>

/// The input files. Each is written to the current folder when it is first needed.
struct Workloads {
    int scale = 1;
    QString givenFolder; ///< If it has a file of the name that is asked for, that one is used.

    /// The path of small.glb, dense.glb, nodes.glb, parts.glb, textures.glb or dense.omesh. All but the first grow
    /// with `scale`.
    [[nodiscard]] QString file(const QString &name) const;
};

/// Writes the asset to the current folder, and returns its path.
[[nodiscard]] QString writeModel(const QString &name, const Vitrine::Asset &asset);

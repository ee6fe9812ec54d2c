#pragma once

#include <QDir>

/// Writes small.glb, dense.glb, nodes.glb, textures.glb and dense.omesh. All but the first grow with `scale`.
void writeWorkloads(const QDir &folder, int scale);

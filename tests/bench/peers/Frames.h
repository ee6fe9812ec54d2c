#pragma once

#include "Timing.h"

#include <Vitrine/Asset.h>

/// As an AssetEntity, or as one Qt3D entity a node with one of Qt3D's own materials.
enum class Drawing { Vitrine, PbrEntities, PhongEntities };

/// A frame of the asset with a moving camera.
[[nodiscard]] Cost frameCost(const Vitrine::Asset &asset, Drawing drawing);

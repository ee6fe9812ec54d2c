#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Pose.h>

namespace Vitrine {

/// A warning with the reason, if a picture of the pose would be empty. It is no part of an import, as a program may
/// want only a file's clips or materials.
[[nodiscard]] VITRINE_API Diagnostics checkDrawnContent(const Asset &asset, const Pose &pose);

} // namespace Vitrine

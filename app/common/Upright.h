#pragma once

#include <Vitrine/Asset.h>

namespace Vitrine::App {

/// Turns the default scene from Z up to Y up, in a new root, where no animation undoes it. Other scenes are dropped.
void standUpright(Asset &asset);

} // namespace Vitrine::App

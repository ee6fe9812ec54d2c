#pragma once

#include <Vitrine/Asset.h>

/// Houses, a church, a well and trees round a green. The same seed gives the same village.
[[nodiscard]] Vitrine::Asset buildVillage(unsigned seed);

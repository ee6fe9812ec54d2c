#pragma once

#include <Vitrine/Api.h>

#include <cstddef>

namespace Vitrine {

/// Says that all of a new allocation is about to be written, so the system may use huge pages for it.
VITRINE_API void willFill(void *memory, size_t size);

/// The same for all that is allocated from now on, also inside a software renderer, where page faults take a quarter of
/// a launch. Freed memory then stays with the process, so this is for one-shot commands. Call it before threads start.
VITRINE_API void willFillHeap();

} // namespace Vitrine

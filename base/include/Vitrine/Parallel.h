#pragma once

#include <Vitrine/Api.h>

#include <cstddef>
#include <functional>

namespace Vitrine {

/// Calls `work` for each index below `count`, on all cores, and returns when all are done.
/// Any thread may call it, and so may `work`.
/// If calls throw, the exception of the lowest index is thrown again, so errors do not depend on timing.
VITRINE_API void parallelFor(size_t count, const std::function<void(size_t)> &work);

} // namespace Vitrine

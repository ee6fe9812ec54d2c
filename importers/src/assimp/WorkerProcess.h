#pragma once

#include "ImportContext.h"
#include "Protocol.h"

#include <chrono>

namespace Vitrine {

struct WorkerOutcome {
    AssimpProtocol::Reply reply;
    QStringList folders; ///< Of the model, and then of the other files that the worker read.
};

/// Runs the worker program on the context's file, and hands it the files that it asks for.
/// Throws InputError if it crashes or takes longer than the limit, for which zero is the default.
[[nodiscard]] WorkerOutcome runWorker(ImportContext &context, AssimpProtocol::Request request,
                                      std::chrono::milliseconds timeLimit);

} // namespace Vitrine

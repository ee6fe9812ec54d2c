#pragma once

#include "Protocol.h"

#include <functional>

namespace Vitrine {

/// Gets a file by its path from the model, if there is one.
using FileSource = std::function<std::optional<Bytes>(const QString &path)>;

[[nodiscard]] AssimpProtocol::Reply readModel(const AssimpProtocol::Request &request, const FileSource &source);

} // namespace Vitrine

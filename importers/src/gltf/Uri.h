#pragma once

#include "Document.h"

namespace Vitrine::Gltf {

struct Resource {
    QString path; ///< Empty for a data URI.
    Bytes bytes;
    QString failure; ///< Why there are no bytes.
};

/// Reads a data URI, or the file that a URI names beside the model. Nothing is fetched from a network.
[[nodiscard]] Resource readUri(ImportContext &context, const Field &uri);

} // namespace Vitrine::Gltf

#include "BakedLighting.h"

#include <QResource>

namespace Vitrine {
namespace {

Bytes resourceBytes(const char *path) {
    const QResource resource(path);
    return {reinterpret_cast<const char *>(resource.data()), size_t(resource.size()), nullptr};
}

} // namespace

Environment studioEnvironment() {
    const Bytes bytes = resourceBytes(":/vitrine/lighting/studio.environment");
    return Environment::fromSerialized(bytes, Environment::Check::SizeOnly).value();
}

Bytes albedoTable() {
    return resourceBytes(":/vitrine/lighting/albedo.table");
}

} // namespace Vitrine

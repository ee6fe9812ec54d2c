#pragma once

#include "MeshBuffers.h"

#include <Vitrine/Material.h>

#include <QVariantMap>

namespace Vitrine::Quick3D {

/// A material in the words of one of Qt Quick 3D's types.
struct MaterialSettings {
    QVariantMap values;
    std::map<QString, TextureRef> maps; ///< By property. `texCoord` is 0 or 1, as the vertices have them.
};

[[nodiscard]] QByteArray pbrTypeOf(const Material &material);
[[nodiscard]] MaterialSettings pbrSettingsOf(const Material &material, const VertexNeeds &needs);
[[nodiscard]] VertexNeeds pbrNeedsOf(const Material &material);

/// Those of a PBR material, and a guess for a custom one, whose type is not known while the file loads.
[[nodiscard]] VertexNeeds likelyNeeds(const Material &material);

} // namespace Vitrine::Quick3D

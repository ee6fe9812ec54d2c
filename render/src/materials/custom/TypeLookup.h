#pragma once

#include <Vitrine/Material.h>
#include <Vitrine/MaterialRegistry.h>

namespace Vitrine {

/// A registered type, and what follows from its shaders.
struct FoundType {
    std::shared_ptr<const MaterialType> type; ///< Null if it is not registered or cannot be drawn.
    QString fault;                            ///< Why it is null.
    bool needsOwnEntity = false;
    bool readsNormals = false;
    bool readsTangents = false;
    bool readsTime = false;
    bool isLit = false;
};

/// Looks each type name up once, so that all materials of an asset agree on it.
class TypeLookup {
public:
    /// For a material with CustomShading. Adds what is wrong with the type or with the material's values.
    const FoundType &find(const Material &material, Diagnostics &diagnostics);

private:
    std::map<QString, FoundType> m_types;
};

} // namespace Vitrine

#pragma once

#include <Vitrine/Asset.h>

#include <optional>

namespace Vitrine {

/// What the assets of a scene ask of the framegraph, so that a stage that none needs costs nothing.
struct SceneNeeds {
    std::optional<ToneMapping> toneMapping; ///< The format's own look.
    bool environment = false;
    bool transmission = false;

    void add(const SceneNeeds &other) {
        if (!toneMapping || (toneMapping == ToneMapping::Display && other.toneMapping))
            toneMapping = other.toneMapping;
        environment |= other.environment;
        transmission |= other.transmission;
    }

    bool operator==(const SceneNeeds &) const = default;
};

} // namespace Vitrine

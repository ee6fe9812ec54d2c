#pragma once

#include <Vitrine/Asset.h>

#include <optional>

namespace Vitrine {

/// What the assets of a scene ask of its views, so that a pass that none needs costs nothing.
struct SceneNeeds {
    std::optional<ToneMapping> toneMapping; ///< The format's own look.
    bool environment = false;
    bool transmission = false;
    bool sorting = false;       ///< Something is drawn back to front.
    bool displayValues = false; ///< Some material writes them.
    bool runningClock = false;  ///< Some shader reads Qt3D's time, so every frame differs.
    bool lampShadows = false;   ///< Some light casts, whatever the look says.
    bool particles = false;
    bool looseMaterials = false; ///< One set of shaders serves every view, so each must set what any does.
    double tracingSteps = 0;     ///< The most that one sample of the ray tracer may take.

    void add(const SceneNeeds &other) {
        if (!toneMapping || (toneMapping == ToneMapping::Display && other.toneMapping))
            toneMapping = other.toneMapping;
        environment |= other.environment;
        transmission |= other.transmission;
        sorting |= other.sorting;
        displayValues |= other.displayValues;
        runningClock |= other.runningClock;
        lampShadows |= other.lampShadows;
        particles |= other.particles;
        looseMaterials |= other.looseMaterials;
        tracingSteps = std::max(tracingSteps, other.tracingSteps);
    }

    bool operator==(const SceneNeeds &) const = default;
};

} // namespace Vitrine

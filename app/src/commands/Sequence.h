#pragma once

#include "Photographer.h"

namespace Vitrine::App {

/// The frames of a turn about the shown model, of its animation, or of both at once.
struct Sequence {
    static constexpr int maxFrames = 100'000;

    std::optional<int> turntable; ///< Frames.
    std::optional<double> fps;

    [[nodiscard]] bool isWanted() const { return turntable || fps; }
    /// Throws InputError if there are too many.
    [[nodiscard]] int frameCount(const Asset &asset, const Shot &shot) const;
    /// Its angle and its time.
    [[nodiscard]] QString labelOf(int frame, const Shot &shot) const;
    void shoot(Photographer &photographer, const Shot &shot,
               const std::function<void(int frame, const QImage &picture)> &take) const;
};

} // namespace Vitrine::App

#pragma once

#include <algorithm>
#include <array>

namespace Vitrine {

/// Chooses the quality of frames from how long the last ones took. Times are in milliseconds.
class FramePacer {
public:
    /// Whether every change can be drawn at full quality.
    [[nodiscard]] bool affordsFullFrames() const;
    /// The part of the full width and height at which to draw the next draft.
    [[nodiscard]] double draftScale() const { return scales[m_level]; }
    /// The part of the full height to refine in one go.
    [[nodiscard]] double bandHeight() const { return m_band; }

    void recordDraft(double time);
    void recordBand(double height, double time);
    void recordFullFrame(double time);

    /// Timing a frame means waiting for it, so where frames are quick only some are timed.
    [[nodiscard]] bool wantsTiming() const { return m_fullTime == 0 || m_untimedFrames >= framesBetweenTimings; }
    void recordUntimedFrame() { ++m_untimedFrames; }

private:
    static constexpr int framesBetweenTimings = 30;

    int m_untimedFrames = 0;
    static constexpr std::array scales{1.0, 0.7, 0.5, 0.35, 0.25};

    std::array<double, scales.size()> m_draftTimes{}; ///< 0 if not known.
    size_t m_level = 2;
    double m_lastDraftTime = 0;
    double m_fullTime = 0;
    double m_band = 0.125;
};

} // namespace Vitrine

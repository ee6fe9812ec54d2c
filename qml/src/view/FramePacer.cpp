#include "FramePacer.h"

namespace Vitrine {
namespace {

constexpr double smoothFrame = 45;
constexpr double longestBand = 90;
/// A smaller draft must take at most this part of the time. It does not where vertices are the cost.
constexpr double worthwhileGain = 0.8;
/// Each step down halves the pixels.
constexpr double stepCost = 2;

} // namespace

bool FramePacer::affordsFullFrames() const {
    return m_fullTime > 0 && m_fullTime <= std::max(smoothFrame, m_lastDraftTime / worthwhileGain);
}

void FramePacer::recordDraft(double time) {
    m_lastDraftTime = m_draftTimes[m_level] = time;
    const double larger = m_level > 0 ? m_draftTimes[m_level - 1] : 0;
    if (m_level > 0 && (time * stepCost <= smoothFrame || time > worthwhileGain * larger) &&
        (larger > 0 || time * stepCost <= smoothFrame)) {
        --m_level;
    } else if (time > smoothFrame && m_level + 1 < scales.size() &&
               m_draftTimes[m_level + 1] <= worthwhileGain * time) {
        ++m_level;
    }
}

void FramePacer::recordBand(double height, double time) {
    // Every band pays for all vertices, as a draft does, so a band may always take a few drafts' time.
    const double allowed = std::max(longestBand, 2 * m_lastDraftTime);
    m_band = std::clamp(height * allowed / std::max(time, 1.0), 1.0 / 32, 1.0);
}

void FramePacer::recordFullFrame(double time) {
    m_untimedFrames = 0;
    m_fullTime = std::max(time, 0.01);
}

} // namespace Vitrine

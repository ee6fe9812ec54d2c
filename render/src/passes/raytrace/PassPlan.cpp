#include "PassPlan.h"

#include <algorithm>
#include <random>

namespace Vitrine::RayTrace {
namespace {

constexpr int probeCount = 256;
constexpr int loopLimit = 65535;
/// Eight rays share one count, and one may go on while another waits.
constexpr int divergence = 3;

bool crosses(const Bounds &box, const glm::dvec3 &point, const glm::dvec3 &inverse) {
    const glm::dvec3 a = (box.min - point) * inverse;
    const glm::dvec3 b = (box.max - point) * inverse;
    const glm::dvec3 entries = glm::min(a, b);
    const glm::dvec3 exits = glm::max(a, b);
    return std::max({entries.x, entries.y, entries.z}) <= std::min({exits.x, exits.y, exits.z});
}

} // namespace

int longestWalk(std::span<const Bvh::Step> steps, std::span<const int> leafCosts) {
    std::vector<glm::dvec3> centers;
    for (const Bvh::Step &step : steps) {
        if (step.leaf >= 0)
            centers.push_back(step.box.center());
    }
    std::minstd_rand random;
    int longest = 0;
    for (int probe = 0; probe < probeCount && !centers.empty() && longest < loopLimit; ++probe) {
        // Leaves that follow each other are neighbours in space.
        const size_t from = random() % centers.size();
        const size_t to = (probe % 2 == 0 ? from + 1 : random()) % centers.size();
        const glm::dvec3 inverse = 1.0 / (centers[to] - centers[from] + 1e-20);
        int length = 0;
        for (size_t i = 0; i < steps.size() && length < loopLimit; ++length) {
            const bool meets = crosses(steps[i].box, centers[from], inverse);
            length += meets && steps[i].leaf >= 0 ? leafCosts[steps[i].leaf] : 0;
            i = meets ? i + 1 : steps[i].skip;
        }
        longest = std::max(longest, length);
    }
    return longest;
}

PassPlan PassPlan::forSoftware(int walk, int lights, int bounces) {
    const int raysInRun = loopLimit / (walk * divergence + 2);
    if (bounces * (lights + 1) <= raysInRun)
        return {};
    // Each pass follows the view ray to its bounce again.
    const int batches = std::max((lights - 1) / std::max(raysInRun - bounces, 1) + 1, 1);
    // No ray has the longest walk at every bounce, so there is doubt only if two such walks do not fit.
    return {bounces * batches, batches, (lights + batches - 1) / batches, 2 * walk < loopLimit};
}

} // namespace Vitrine::RayTrace

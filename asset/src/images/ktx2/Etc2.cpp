#include "Etc1s.h"

// "ETC2 Compressed Texture Image Formats" of the Khronos Data Format Specification. A block is a big-endian number,
// and its texels go column by column.

namespace Vitrine::Ktx2 {
namespace {

int selectorAt(const Etc1sBlock &block, int texelByColumns) {
    return subsetOf(block.selectors, texelByColumns % 4 * 4 + texelByColumns / 4);
}

/// In differential mode, with no difference between its halves.
quint64 colorBlock(const Etc1sBlock &block) {
    const auto &[base, intensity] = block.endpoint;
    const auto head = quint32(base.r) << 27 | base.g << 19 | base.b << 11 | intensity << 5 | intensity << 2 | 2;
    // An index has its high bit 16 places above its low one.
    constexpr std::array<quint32, 4> indices{0x10001, 0x10000, 0x00000, 0x00001};
    quint32 texels = 0;
    for (int texel = 0; texel < 16; ++texel)
        texels |= indices[selectorAt(block, texel)] << texel;
    return quint64(head) << 32 | texels;
}

struct AlphaFit {
    quint64 head = 0;                 ///< The base, the multiplier and the table.
    std::array<uint8_t, 4> indices{}; ///< For each selector.
    int error = std::numeric_limits<int>::max();
};

/// The steps below the base. Those above it are each one less.
constexpr std::array<std::array<int, 4>, 16> alphaSteps{{{3, 6, 9, 15},
                                                         {3, 7, 10, 13},
                                                         {2, 5, 8, 13},
                                                         {2, 4, 6, 13},
                                                         {3, 6, 8, 12},
                                                         {3, 7, 9, 11},
                                                         {4, 7, 8, 11},
                                                         {3, 5, 8, 11},
                                                         {2, 6, 8, 10},
                                                         {2, 5, 8, 10},
                                                         {2, 4, 8, 10},
                                                         {2, 5, 7, 10},
                                                         {3, 4, 7, 10},
                                                         {1, 2, 3, 10},
                                                         {4, 6, 8, 9},
                                                         {3, 5, 7, 9}}};

/// `values` has -1 for a selector that no texel has.
AlphaFit tryAlpha(const std::array<int, 4> &values, int base, int multiplier, int table) {
    AlphaFit fit{quint64(base << 8 | multiplier << 4 | table), {}, 0};
    for (size_t selector = 0; selector < values.size(); ++selector) {
        const int wanted = values[selector];
        int least = 255;
        for (int index = 0; wanted >= 0 && index < 8; ++index) {
            const int step = index < 4 ? -alphaSteps[table][index] : alphaSteps[table][index - 4] - 1;
            if (const int miss = std::abs(std::clamp(base + multiplier * step, 0, 255) - wanted); miss < least) {
                least = miss;
                fit.indices[selector] = uint8_t(index);
            }
        }
        // What is wholly solid or clear should stay so.
        fit.error += wanted < 0 ? 0 : least * least * (wanted % 255 == 0 ? 64 : 1);
    }
    return fit;
}

AlphaFit fitAlpha(const Endpoint &endpoint, int usedSelectors) {
    const std::array<glm::u8vec3, 4> colors = endpoint.colors();
    std::array<int, 4> values{};
    int low = 255;
    int high = 0;
    for (size_t selector = 0; selector < values.size(); ++selector) {
        values[selector] = usedSelectors >> selector & 1 ? colors[selector].g : -1;
        low = values[selector] < 0 ? low : std::min(low, values[selector]);
        high = std::max(high, values[selector]);
    }
    AlphaFit best;
    for (int table = 0; table < std::ssize(alphaSteps); ++table) {
        const int spanning = (high - low) / (2 * alphaSteps[table].back() - 1);
        for (int multiplier = std::max(spanning, 1); multiplier <= std::min(spanning + 2, 15); ++multiplier) {
            const int middle = (low + high + multiplier) / 2;
            for (int base = std::max(middle - 4, 0); base <= std::min(middle + 4, 255); ++base) {
                if (const AlphaFit fit = tryAlpha(values, base, multiplier, table); fit.error < best.error)
                    best = fit;
            }
        }
    }
    return best;
}

using AlphaFits = std::vector<std::optional<AlphaFit>>;

quint64 alphaBlock(const Etc1sBlock &block, AlphaFits &known) {
    int used = 0;
    for (int texel = 0; texel < 16; ++texel)
        used |= 1 << subsetOf(block.selectors, texel);
    std::optional<AlphaFit> &fit = known[(block.endpoint.base.g * 8 + block.endpoint.intensity) * 16 + used];
    if (!fit)
        fit = fitAlpha(block.endpoint, used);
    quint64 bits = fit->head;
    for (int texel = 0; texel < 16; ++texel)
        bits = bits << 3 | fit->indices[selectorAt(block, texel)];
    return bits;
}

} // namespace

Bytes toEtc2(const std::vector<Etc1sBlock> &colors, const std::vector<Etc1sBlock> &alpha) {
    AlphaFits fits(alpha.empty() ? 0 : 32 * 8 * 16);
    std::vector<quint64> blocks;
    blocks.reserve(colors.size() + alpha.size());
    for (size_t index = 0; index < colors.size(); ++index) {
        if (!alpha.empty())
            blocks.push_back(qToBigEndian(alphaBlock(alpha[index], fits)));
        blocks.push_back(qToBigEndian(colorBlock(colors[index])));
    }
    return Bytes::fromVector(std::move(blocks));
}

} // namespace Vitrine::Ktx2

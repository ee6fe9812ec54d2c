#include "Choices.h"

namespace Vitrine::Pipeline {
namespace {

/// Counted, not timed, so that the result is the same on every run.
constexpr int mostMeasures = 10;
/// A smaller share of the bytes is not worth another measure.
constexpr double leastGain = 0.03;

/// The share of the bytes that a change must save if it takes the whole limit.
constexpr double priceOfLimit = 0.2;

struct Change {
    size_t part = 0;
    size_t form = 0;
    double saved = 0;
    double worth = 0;
};

/// Errors add up where they lie side by side, and as squares where they lie on each other.
double harmOf(const Cost &cost) {
    return std::pow(cost.error, 1.5);
}

/// Along the lower hull of each part's forms, the best first.
std::vector<Change> changesByWorth(const std::vector<std::vector<Cost>> &parts) {
    std::vector<Change> changes;
    for (size_t part = 0; part < parts.size(); ++part) {
        const std::vector<Cost> &forms = parts[part];
        for (Change last{part, 0, 0, std::numeric_limits<double>::infinity()};;) {
            Change best{part};
            for (size_t form = 0; form < forms.size(); ++form) {
                const double saved = forms[last.form].bytes - forms[form].bytes;
                const double worth = saved / std::max(harmOf(forms[form]) - harmOf(forms[last.form]), 1e-9);
                if (worth > best.worth)
                    best = {part, form, saved, worth};
            }
            if (best.saved <= 0)
                break;
            best.worth = std::min(best.worth, last.worth);
            changes.push_back(last = best);
        }
    }
    std::ranges::stable_sort(changes, std::greater(), &Change::worth);
    return changes;
}

} // namespace

Choice choose(const std::vector<std::vector<Cost>> &parts, double limit,
              const std::function<double(const std::vector<size_t> &, double)> &measure) {
    std::vector<Change> changes = changesByWorth(parts);
    const auto formsAfter = [&](size_t count) {
        std::vector<size_t> forms(parts.size());
        for (size_t i = 0; i < count; ++i)
            forms[changes[i].part] = changes[i].form;
        return forms;
    };
    const auto bytesAfter = [&](size_t count) {
        double bytes = 0;
        for (size_t part = 0; const size_t form : formsAfter(count))
            bytes += parts[part++][form].bytes;
        return bytes;
    };
    const auto isWorthTrying = [&](size_t from, size_t to) {
        return bytesAfter(to) < (1 - leastGain) * bytesAfter(from);
    };

    const double leastWorth = priceOfLimit * bytesAfter(changes.size()) / std::max(harmOf({0, limit}), 1e-3);
    std::erase_if(changes, [&](const Change &change) { return change.worth < leastWorth; });

    size_t passing = 0;
    std::optional<double> error;
    int measures = 0;
    const auto passes = [&](size_t count) {
        ++measures;
        const double found = measure(formsAfter(count), limit);
        if (found <= limit) {
            passing = count;
            error = found;
        }
        return found <= limit;
    };
    while (passing < changes.size() && measures < mostMeasures && !passes(changes.size())) {
        size_t failing = changes.size();
        while (failing - passing > 1 && isWorthTrying(passing, failing) && measures < mostMeasures) {
            if (const size_t middle = (passing + failing) / 2; !passes(middle))
                failing = middle;
        }
        // One change may have been too much for the limit, or worse than it had looked. Other parts can still change.
        if (failing - passing > 1)
            break;
        const size_t culprit = changes[passing].part;
        changes.erase(std::remove_if(changes.begin() + std::ptrdiff_t(passing), changes.end(),
                                     [&](const Change &one) { return one.part == culprit; }),
                      changes.end());
        if (!isWorthTrying(passing, changes.size()))
            break;
    }
    return {formsAfter(passing), error ? *error : measure(formsAfter(0), std::numeric_limits<double>::infinity())};
}

} // namespace Vitrine::Pipeline

#pragma once

#include <Vitrine/Asset.h>

#include <set>

namespace Vitrine::Pipeline {

struct Finding {
    QString rule;
    Diagnostic diagnostic; ///< Its cause ends in the rule's name, in square brackets.
    // What it is about, where it is about one.
    int mesh = -1;
    int geometry = -1;
    int material = -1;
    std::vector<uint32_t> triangles{}; ///< Those of the geometry that are at fault, unless all are.
};

using RuleSet = std::set<QString>;

[[nodiscard]] VITRINE_API QStringList ruleNames();
/// Those whose findings are always faults.
[[nodiscard]] VITRINE_API RuleSet defaultRules();

/// Warnings. The asset's images must be decoded.
[[nodiscard]] VITRINE_API std::vector<Finding> checkRules(const Asset &asset, const RuleSet &rules);

} // namespace Vitrine::Pipeline

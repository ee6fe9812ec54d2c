#pragma once

#include <Vitrine/Asset.h>

#include <set>

namespace Vitrine::Pipeline {

struct Finding {
    QString rule;
    Diagnostic diagnostic; ///< Its cause ends in the rule's name, in square brackets.
};

using RuleSet = std::set<QString>;

[[nodiscard]] VITRINE_API QStringList ruleNames();
/// Those whose findings are always faults.
[[nodiscard]] VITRINE_API RuleSet defaultRules();

/// Warnings. The asset's images must be decoded.
[[nodiscard]] VITRINE_API std::vector<Finding> checkRules(const Asset &asset, const RuleSet &rules);

} // namespace Vitrine::Pipeline

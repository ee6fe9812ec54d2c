#pragma once

#include <Pipeline/Rules.h>

namespace Vitrine::Pipeline {

/// What a model may cost, and must have. budget.schema.json describes its file.
class VITRINE_API Budget {
public:
    /// Throws InputError.
    explicit Budget(const QString &path);

    /// Turns on and off the rules that the budget names.
    void adjust(RuleSet &rules) const;
    /// Errors, whose rule is the budget's key.
    [[nodiscard]] std::vector<Finding> check(const Asset &asset) const;

private:
    std::map<QString, qint64> m_maxima;
    std::optional<glm::dvec3> m_dimensions;
    std::map<QString, QStringList> m_names; ///< By kind; an empty one stands for any.
    std::map<QString, bool> m_rules;
};

} // namespace Vitrine::Pipeline

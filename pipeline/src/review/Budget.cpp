#include <Pipeline/Budget.h>

#include <Pipeline/Report.h>
#include <Pipeline/Structure.h>
#include <Vitrine/Files.h>
#include <Vitrine/Json.h>

namespace Vitrine::Pipeline {
namespace {

/// Calls `read` with each member's key and value.
template <typename Read>
void forEachMember(const JsonDocument &json, const JsonValue &object, const QString &what, const QStringList &keys,
                   const Read &read) {
    if (!object.IsObject())
        json.fail(object, QString("expected an object, but this is %1").arg(kindOf(object)));
    QStringList seen;
    for (const auto &member : object.GetObject()) {
        const QString key = toQString(member.name);
        if (!keys.contains(key))
            json.fail(member.name, QString("there is no %1 \"%2\"").arg(what, key) + didYouMean(key, keys));
        if (seen.contains(key))
            json.fail(member.name, QString("\"%1\" is given twice").arg(key));
        seen << key;
        read(key, member.value);
    }
}

double maximumAt(const JsonDocument &json, const JsonValue &value) {
    if (!value.IsNumber())
        json.fail(value, QString("expected a number, but this is %1").arg(kindOf(value)));
    if (!(value.GetDouble() >= 0))
        json.fail(value, "a maximum cannot be negative");
    return std::min(value.GetDouble(), 1e18);
}

QStringList namesAt(const JsonDocument &json, const JsonValue &list) {
    if (!list.IsArray())
        json.fail(list, QString("expected an array of names, but this is %1").arg(kindOf(list)));
    QStringList names;
    for (const JsonValue &name : list.GetArray()) {
        if (!name.IsString())
            json.fail(name, QString("expected a name, but this is %1").arg(kindOf(name)));
        names << toQString(name);
    }
    return names;
}

} // namespace

Budget::Budget(const QString &path) {
    const JsonDocument json(path, readFile(path));
    QStringList keys{"$schema", "dimensions", "names", "rules"};
    for (const TotalKind &kind : totalKinds)
        keys << kind.key;
    QStringList kinds;
    for (const auto &[kind, names] : namesByKind({}))
        kinds << kind;

    forEachMember(json, json.root(), "limit", keys, [&](const QString &key, const JsonValue &value) {
        if (key == "dimensions") {
            if (!value.IsArray() || value.Size() != 3)
                json.fail(value, "expected the largest width, height and depth, as in [2, 1.5, 5]");
            m_dimensions = {maximumAt(json, value[0]), maximumAt(json, value[1]), maximumAt(json, value[2])};
        } else if (key == "names" && value.IsObject()) {
            forEachMember(json, value, "kind of part", kinds,
                          [&](const QString &kind, const JsonValue &list) { m_names[kind] = namesAt(json, list); });
        } else if (key == "names") {
            m_names[{}] = namesAt(json, value);
        } else if (key == "rules") {
            forEachMember(json, value, "rule", ruleNames(), [&](const QString &rule, const JsonValue &isOn) {
                if (!isOn.IsBool())
                    json.fail(isOn, QString("expected true or false, but this is %1").arg(kindOf(isOn)));
                m_rules[rule] = isOn.GetBool();
            });
        } else if (key != "$schema") {
            const double maximum = maximumAt(json, value);
            if (maximum != std::floor(maximum))
                json.fail(value, "expected a whole number");
            m_maxima[key] = qint64(maximum);
        }
    });
}

void Budget::adjust(RuleSet &rules) const {
    for (const auto &[rule, isOn] : m_rules) {
        if (isOn)
            rules.insert(rule);
        else
            rules.erase(rule);
    }
}

std::vector<Finding> Budget::check(const Asset &asset) const {
    std::vector<Finding> findings;
    const auto fail = [&](const QString &key, const QString &cause) {
        findings.push_back({key, {Severity::Error, {asset.path}, cause + " [" + key + ']'}});
    };
    const Totals totals(asset);
    for (const TotalKind &kind : totalKinds) {
        if (const auto maximum = m_maxima.find(kind.key);
            maximum != m_maxima.end() && totals.*kind.member > maximum->second)
            fail(kind.key, QString("%1: %2%4, over the budget of %3")
                               .arg(QString(kind.title).toLower())
                               .arg(totals.*kind.member)
                               .arg(maximum->second)
                               .arg(kind.isBytes ? " bytes" : ""));
    }
    // Positions are floats, so a model of just the budget's size can measure a little more.
    constexpr double slack = 1 + 1e-6;
    for (int axis = 0; m_dimensions && axis < 3; ++axis) {
        if (totals.dimensions[axis] > (*m_dimensions)[axis] * slack)
            fail("dimensions", QString("the size along %1: %2, over the budget of %3")
                                   .arg("XYZ"[axis])
                                   .arg(totals.dimensions[axis], 0, 'g', 7)
                                   .arg((*m_dimensions)[axis], 0, 'g', 7));
    }
    const auto all = namesByKind(asset);
    for (const auto &[wantedKind, wanted] : m_names) {
        QStringList present;
        for (const auto &[kind, names] : all) {
            if (wantedKind.isEmpty() || kind == wantedKind)
                present << names;
        }
        for (const QString &name : wanted) {
            if (!present.contains(name))
                fail("names",
                     QString("%1 named \"%2\"")
                             .arg(wantedKind.isEmpty() ? "nothing is" : "none of the " + wantedKind + " is", name) +
                         didYouMean(name, present));
        }
    }
    return findings;
}

} // namespace Vitrine::Pipeline

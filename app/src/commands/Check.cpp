#include "Commands.h"
#include "JsonOutput.h"
#include "Materials.h"

#include <Importers/DrawnContent.h>
#include <Pipeline/Budget.h>
#include <Vitrine/Import.h>
#include <Vitrine/MaterialRegistry.h>
#include <Vitrine/ShaderCheck.h>

namespace Vitrine::App {
namespace {

using Findings = std::vector<Pipeline::Finding>;

Findings withNoRule(const Diagnostics &diagnostics) {
    Findings findings;
    for (const Diagnostic &diagnostic : diagnostics)
        findings.push_back({{}, diagnostic});
    return findings;
}

Pipeline::RuleSet chooseRules(const CommandLine &line, const std::optional<Pipeline::Budget> &budget) {
    Pipeline::RuleSet rules = Pipeline::defaultRules();
    if (budget)
        budget->adjust(rules);
    const QStringList names = Pipeline::ruleNames();
    for (const bool isOn : {true, false}) {
        for (const int chosen : line.choices(isOn ? "rule" : "no-rule", names + QStringList("all"))) {
            for (const QString &name : chosen < names.size() ? QStringList(names[chosen]) : names) {
                if (isOn)
                    rules.insert(name);
                else
                    rules.erase(name);
            }
        }
    }
    return rules;
}

Findings check(ImportResult result, const Pipeline::RuleSet &rules, const std::optional<Pipeline::Budget> &budget) {
    if (result.asset) {
        for (const Diagnostics &found :
             {loadMaterialsBeside(*result.asset), checkShaders(*result.asset), checkCustomMaterials(*result.asset)})
            result.diagnostics.insert(result.diagnostics.end(), found.begin(), found.end());
        // A file of clips is for another file's model.
        const bool hasOnlyClips = result.asset->meshes.empty() && !result.asset->animations.empty();
        const bool showsByAnimation =
            !result.asset->animations.empty() && !std::ranges::all_of(result.asset->nodes, &Node::visible);
        if (!hasOnlyClips && !showsByAnimation)
            std::ranges::copy(checkDrawnContent(*result.asset, Pose(*result.asset)),
                              std::back_inserter(result.diagnostics));
    }
    Findings findings = withNoRule(result.diagnostics);
    if (result.asset)
        std::ranges::move(Pipeline::checkRules(*result.asset, rules), std::back_inserter(findings));
    if (result.asset && budget)
        std::ranges::move(budget->check(*result.asset), std::back_inserter(findings));
    return findings;
}

void writeFinding(JsonOutput &json, const Pipeline::Finding &finding) {
    const Diagnostic &diagnostic = finding.diagnostic;
    json.writer.StartObject();
    json.member("severity", diagnostic.severity == Severity::Error ? "error" : "warning");
    json.member("file", diagnostic.place.file);
    if (diagnostic.place.line > 0)
        json.member("line", diagnostic.place.line);
    if (diagnostic.place.column > 0)
        json.member("column", diagnostic.place.column);
    if (!diagnostic.place.pointer.isEmpty())
        json.member("pointer", diagnostic.place.pointer);
    json.member("cause", diagnostic.cause);
    if (!finding.rule.isEmpty())
        json.member("rule", finding.rule);
    json.writer.EndObject();
}

QString rulesText() {
    const Pipeline::RuleSet usual = Pipeline::defaultRules();
    std::array<QStringList, 2> names;
    for (const QString &name : Pipeline::ruleNames())
        names[usual.contains(name)] << name;
    return "Rules that are on: " + names[1].join(", ") + ".\nRules that are off: " + names[0].join(", ") + '.';
}

} // namespace

int runCheck(const QStringList &arguments) {
    const CommandLine line("vitrine check FILE... [OPTION...]\n\n" + rulesText(),
                           {{"json", "report for machines"},
                            {"strict", "fail on warnings too"},
                            {"budget", "fail past these maxima", "FILE.json"},
                            {"rule", "turn a rule on, or all; may be repeated", "NAME"},
                            {"no-rule", "turn a rule off, or all; may be repeated", "NAME"},
                            materialsOption(),
                            texturesOption()},
                           arguments);
    const QStringList files = line.files(1);
    const auto application = startCore();

    JsonOutput json;
    json.writer.StartObject();
    json.writer.Key("files");
    json.writer.StartArray();
    bool allGood = true;
    const auto record = [&](const QString &file, const Findings &findings) {
        Diagnostics diagnostics(findings.size());
        std::ranges::transform(findings, diagnostics.begin(), &Pipeline::Finding::diagnostic);
        const bool good = line.has("strict") ? diagnostics.empty() : !hasErrors(diagnostics);
        allGood &= good;
        if (!line.has("json"))
            report(diagnostics);
        json.writer.StartObject();
        json.member("file", file);
        json.writer.Key("ok");
        json.writer.Bool(good);
        json.writer.Key("diagnostics");
        json.writer.StartArray();
        for (const Pipeline::Finding &finding : findings)
            writeFinding(json, finding);
        json.writer.EndArray();
        json.writer.EndObject();
    };
    if (const Diagnostics descriptions = loadMaterials(line); !descriptions.empty())
        record(descriptions.front().place.file, withNoRule(descriptions));
    std::optional<Pipeline::Budget> budget;
    try {
        if (line.has("budget"))
            budget.emplace(line.text("budget"));
    } catch (const InputError &error) {
        record(line.text("budget"), withNoRule({error.diagnostic()}));
    }
    const Pipeline::RuleSet rules = chooseRules(line, budget);
    for (const QString &file : files)
        record(file, check(importAsset(file, {.textureFolders = line.texts("textures")}), rules, budget));
    json.writer.EndArray();
    json.writer.Key("ok");
    json.writer.Bool(allGood);
    json.writer.EndObject();
    if (line.has("json"))
        json.print();
    return allGood ? exitDone : exitBadInput;
}

} // namespace Vitrine::App

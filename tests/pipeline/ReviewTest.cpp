#include "Models.h"
#include "Scratch.h"

#include <Pipeline/Budget.h>
#include <Pipeline/PictureError.h>
#include <Pipeline/Report.h>
#include <Pipeline/Structure.h>
#include <Vitrine/Export.h>
#include <Vitrine/Files.h>
#include <Vitrine/Import.h>
#include <Vitrine/Json.h>

#include <QTest>

using namespace Vitrine;
using namespace Vitrine::Pipeline;
using namespace Vitrine::Test;

using Damage = std::function<void(Asset &)>;

namespace {

/// A skinned square of 2 m with a colour map of 8×4 and a normal map of 2×2, which passes every rule.
Asset soundModel() {
    Asset asset = squareOf({.name = "Paint"});
    asset.format = "gltf";
    asset.path = "a.gltf";
    asset.meshes[0].name = "Panel";
    asset.nodes[0].name = "Door";
    auto &textures = asset.materials[0].properties.textures;
    textures["baseColorTexture"] = addTexture(asset, "color", plainImage({8, 4}, Qt::red));
    textures["normalTexture"] = addTexture(asset, "bumps", plainImage({2, 2}, {128, 128, 255}));
    Geometry &geometry = asset.meshes[0].geometries[0];
    geometry.setAttribute(Semantic::BoneIndex, 0, DataView::fromFloats(std::vector(4, glm::vec4(0, 1, 0, 0))));
    geometry.setAttribute(Semantic::BoneWeight, 0, DataView::fromFloats(std::vector(4, glm::vec4(0.7, 0.3, 0, 0))));
    asset.nodes.resize(3);
    asset.nodes[0].children = {1, 2};
    asset.nodes[0].skin = 0;
    asset.skins.push_back({{}, {1, 2}, {glm::mat4(1), glm::mat4(1)}});
    return asset;
}

template <typename T>
Damage setting(Semantic semantic, const std::vector<T> &values) {
    return [=](Asset &asset) { asset.meshes[0].geometries[0].setAttribute(semantic, 0, DataView::fromFloats(values)); };
}

Damage indexing(const std::vector<uint32_t> &indices) {
    return [=](Asset &asset) { asset.meshes[0].geometries[0].indices = DataView::fromIndices(indices); };
}

Damage scaling(double scale) {
    return [=](Asset &asset) { asset.nodes[0].transform.scale = glm::dvec3(scale); };
}

QString textOf(const std::vector<Finding> &findings) {
    QStringList lines;
    for (const Finding &finding : findings)
        lines << toText(finding.diagnostic);
    return lines.join('\n');
}

QVariant cell(const Report &report, const char *key, size_t row, const char *columnKey) {
    const Table &table =
        *std::ranges::find_if(report.tables, [&](const Table &one) { return qstrcmp(one.key, key) == 0; });
    const auto column =
        std::ranges::find_if(table.columns, [&](const auto &one) { return qstrcmp(one.key, columnKey) == 0; });
    return table.rows.at(row).cells.at(column - table.columns.begin());
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString budgetFindings(QByteArray json, const Asset &asset = soundModel()) const {
        try {
            return textOf(Budget(m_scratch.write("b.json", json.replace('\'', '"'))).check(asset));
        } catch (const InputError &error) {
            return m_scratch.relative(toText(error.diagnostic()));
        }
    }

private slots:
    void eachRuleFindsItsFaultAndPassesTheTwin_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<bool>("byDefault");
        QTest::addColumn<Damage>("twin");
        QTest::addColumn<Damage>("damage");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *rule, bool byDefault, const Damage &twin, const Damage &damage,
                            const char *cause) {
            QTest::addRow("%s: %s", rule, cause) << rule << byDefault << twin << damage << cause;
        };
        const Damage none = [](Asset &) {};
        const glm::vec3 out(0, 0, 1);
        const Damage secondSet = [](Asset &asset) {
            asset.materials[0].properties.textures["normalTexture"].texCoord = 1;
        };
        row(
            "missing-uvs", true,
            [=](Asset &asset) {
                secondSet(asset);
                asset.materials[0].shading = CustomShading{"Matcap"};
            },
            secondSet, R"(mesh "Panel" has no UV set 1, which the normalTexture of material "Paint" needs)");
        row("zero-normals", true, none, setting(Semantic::Normal, std::vector{out, out, out, glm::vec3(0)}),
            "normals of no length, at 1 of 4 vertices");
        row("non-unit-normals", true, setting(Semantic::Normal, std::vector(4, out * 0.993F)),
            setting(Semantic::Normal, std::vector{out, out, 2.0F * out, out / 2.0F}),
            "length is not 1, at 2 of 4 vertices");
        row("inverted-normals", true, setting(Semantic::Normal, std::vector(4, glm::vec3(0, 1, 0))),
            setting(Semantic::Normal, std::vector(4, -out)), "to the back of their faces, on 2 of 2 triangles");
        row("weight-sum", true, setting(Semantic::BoneWeight, std::vector(4, glm::vec4(127, 127, 0, 0) / 255.0F)),
            setting(Semantic::BoneWeight, std::vector(4, glm::vec4(0.5, 0.3, 0, 0))),
            "do not sum to 1, at 4 of 4 vertices");
        row("degenerate-triangles", false, none, indexing({0, 1, 2, 1, 1, 3}), "no area: 1 of 2");
        row("duplicate-triangles", false, indexing({0, 1, 2, 0, 1, 3}), indexing({0, 1, 2, 1, 2, 0}),
            "exactly on another: 1 of 2");
        row(
            "unused-data", false, none, [](Asset &asset) { asset.materials.push_back({.name = "Spare"}); },
            R"(nothing uses material "Spare")");
        const auto third = [](const QColor &color) -> Damage {
            return [=](Asset &asset) {
                asset.materials[0].properties.textures["emissiveTexture"] =
                    addTexture(asset, "glow", plainImage({8, 4}, color));
            };
        };
        row("duplicate-data", false, third(Qt::blue), third(Qt::red), R"(image "glow" is a copy of image "color")");
        const auto bumps = [](const QColor &color) -> Damage {
            return [=](Asset &asset) { asset.images[1] = encodedImage("bumps", plainImage({2, 2}, color)); };
        };
        row("normal-map", false, bumps({200, 110, 230}), bumps({200, 200, 200}), "does not hold tangent-space normals");
        row("unit", false, scaling(20), scaling(1000), "is 2000 m long");
        row("unit", false, scaling(0.01), scaling(0.001), "is 0.002 m long");
    }

    void eachRuleFindsItsFaultAndPassesTheTwin() {
        QFETCH(QString, rule);
        QFETCH(bool, byDefault);
        QFETCH(Damage, twin);
        QFETCH(Damage, damage);
        QFETCH(QString, cause);
        const QStringList names = ruleNames();
        const RuleSet all(names.begin(), names.end());
        Asset asset = soundModel();
        twin(asset);
        QCOMPARE(textOf(checkRules(asset, all)), "");

        damage(asset = soundModel());
        const std::vector<Finding> findings = checkRules(asset, all);
        QVERIFY2(findings.size() == 1 && textOf(findings).contains(cause), qPrintable(textOf(findings)));
        QCOMPARE(findings[0].rule, rule);
        QVERIFY(findings[0].diagnostic.cause.endsWith(" [" + rule + ']'));
        QCOMPARE(checkRules(asset, defaultRules()).size(), size_t(byDefault));
    }

    void whatAReaderHasDoneIsNoFaultOfTheFile() {
        Asset asset = soundModel();
        asset.format = "bvh";
        setting(Semantic::Normal, std::vector(4, glm::vec3(0, 0, -1)))(asset);
        asset.materials[0].properties.textures = {{"$tex.diffuse", {.texture = 0, .texCoord = 1}}};
        QCOMPARE(textOf(checkRules(asset, defaultRules())), "");
        std::erase_if(asset.meshes[0].geometries[0].attributes,
                      [](const auto &one) { return one.semantic == Semantic::TexCoord; });
        QVERIFY(textOf(checkRules(asset, defaultRules())).contains("has no UV set 0, which the diffuse map"));
    }

    void aBudgetsMaximaAreInclusive_data() {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<int>("value");
        const auto row = [](const char *key, int value) { QTest::newRow(key) << QByteArray(key) << value; };
        row("triangles", 2);
        row("drawnTriangles", 4);
        row("drawCalls", 2);
        row("textureSize", 8);
        row("joints", 2);
        row("fileBytes", 7);
        // Four vertices of 64 bytes, six indices, and the images with their levels.
        row("deviceBytes", 4 * 64 + 6 * 4 + 4 * (32 + 8 + 2 + 1) + 4 * (4 + 1));
    }

    void aBudgetsMaximaAreInclusive() {
        QFETCH(QByteArray, key);
        QFETCH(int, value);
        Asset asset = soundModel();
        asset.nodes.push_back({.mesh = 0});
        asset.path = m_scratch.write("a.gltf", QByteArray("1234"));
        asset.dependencies << m_scratch.write("a.bin", QByteArray("567")) << m_scratch.path("missing.png");
        QCOMPARE(budgetFindings("{'" + key + "': " + QByteArray::number(value) + '}', asset), "");
        const QString past = budgetFindings("{'" + key + "': " + QByteArray::number(value - 1) + '}', asset);
        QVERIFY2(past.contains("error: ") &&
                     past.endsWith(QString("over the budget of %1 [%2]").arg(value - 1).arg(QString(key))),
                 qPrintable(past));
    }

    void aBudgetSaysWhatIsWrong_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *json, const char *expected) { QTest::newRow(json) << expected; };
        row("{'$schema': 'x', 'dimensions': [2, 2, 0], 'names': ['Door', 'Paint'], 'triangles': 2e4}", "");
        row("{'dimensions': [2, 1.5, 0]}", "a.gltf: error: the size along Y: 2, over the budget of 1.5 [dimensions]");
        row("{'names': ['Dor']}", R"(a.gltf: error: nothing is named "Dor"; did you mean "Door"? [names])");
        row("{'names': {'nodes': ['Paint']}}", R"(a.gltf: error: none of the nodes is named "Paint" [names])");
        row("{'triangels': 1}", R"(b.json:1:2: error: there is no limit "triangels"; did you mean "triangles"?)");
        row("{'triangles': '1'}", "b.json:1:15: error: expected a number, but this is a string");
        row("{'triangles': -1}", "b.json:1:15: error: a maximum cannot be negative");
        row("{'joints': 1, 'joints': 2}", R"(b.json:1:15: error: "joints" is given twice)");
        row("{'rules': {'units': true}}", R"(b.json:1:12: error: there is no rule "units"; did you mean "unit"?)");
        row("[]", "b.json:1:1: error: expected an object, but this is an array");
    }

    void aBudgetSaysWhatIsWrong() {
        QFETCH(QString, expected);
        QCOMPARE(budgetFindings(QTest::currentDataTag()), expected);
    }

    void aBudgetTurnsRulesOnAndOff() {
        RuleSet rules{"missing-uvs", "weight-sum"};
        Budget(m_scratch.write("b.json", QByteArray(R"({"rules": {"unit": true, "weight-sum": false}})")))
            .adjust(rules);
        QVERIFY(rules == RuleSet({"missing-uvs", "unit"}));
    }

    void theSchemaHasTheReadersWords() {
        const JsonDocument schema("schema", readFile("../../pipeline/budget.schema.json"));
        const auto words = [&](const QString &pointer) {
            QStringList found;
            for (const JsonValue &word : schema.find("/properties/" + pointer + "/propertyNames/enum")->GetArray())
                found << toQString(word);
            return found;
        };
        QCOMPARE(words("rules"), ruleNames());
        QStringList kinds;
        for (const auto &[kind, names] : namesByKind({}))
            kinds << kind;
        QCOMPARE(words("names/oneOf/1"), kinds);
        for (const TotalKind &kind : totalKinds)
            QVERIFY2(schema.find(QString("/properties/") + kind.key), kind.key);
    }

    void theReportListsTheHeaviestFirst() {
        Asset asset = soundModel();
        asset.path.clear();
        asset.meshes.push_back({"Sheet", {sheet(0, 4, 0)}});
        asset.nodes.push_back({.name = "Large", .transform = {.scale = glm::dvec3(2)}, .mesh = 1});
        addTexture(asset, "spare", plainImage({16, 16}, Qt::green));
        asset.animations.push_back({"Slide", {{NodeTarget{3}, Interpolation::Linear, {0, 2}, {0, 0, 0, 1, 0, 0}}}});
        qint64 onDisk = 0;
        for (const QString &file : exportAsset(asset, m_scratch.path("r.gltf")).files)
            onDisk += QFileInfo(file).size();
        const Report report(*importAsset(m_scratch.path("r.gltf")).asset);

        QCOMPARE(report.totals.fileBytes, onDisk);
        QCOMPARE(report.totals.textureSize, 8);
        QCOMPARE(cell(report, "meshes", 0, "name"), "Sheet");
        QCOMPARE(cell(report, "meshes", 0, "triangles"), 32);
        QCOMPARE(cell(report, "meshes", 0, "fileBytes"), 25 * 32 + 96 * 2);
        QCOMPARE(cell(report, "meshes", 0, "usedBy"), QStringList("Large"));
        QCOMPARE(cell(report, "meshes", 0, "texelDensity").toDouble(), std::sqrt(32.0) / 4);
        QCOMPARE(cell(report, "images", 1, "name"), "color");
        QCOMPARE(cell(report, "images", 1, "height"), 4);
        QCOMPARE(cell(report, "images", 1, "usedBy"), QStringList("Paint"));
        QCOMPARE(cell(report, "materials", 0, "triangles"), 34);
        QCOMPARE(cell(report, "animations", 0, "fileBytes"), 8 * 4);
        QCOMPARE(cell(report, "unused", 0, "name"), "spare");
        QCOMPARE(cell(report, "unused", 0, "kind"), "image");
    }

    void aNameInThePageStaysText() {
        Asset asset = soundModel();
        asset.path = "/far/away/<b>.gltf";
        asset.meshes[0].name = asset.nodes[0].name = asset.images[0].name = "<script>\"&%1";
        const QByteArray page =
            reportHtml(Report(asset), asset, {plainImage({4, 4}, Qt::red)}, {{Severity::Warning, {asset.path}, "<i>"}});
        QCOMPARE(page.count("&lt;script&gt;&quot;&amp;%1"), 4);
        QCOMPARE(page.count("src=\"data:image/"), 3);
        for (const char *absent : {"<script", "<b>", "<i>", "far/away"})
            QVERIFY2(!page.contains(absent), absent);
    }

    void structureIsComparedByCountsNamesAndClips() {
        Asset first = soundModel();
        first.animations.push_back({"Slide", {{NodeTarget{1}, Interpolation::Linear, {0, 2}, {0, 0, 0, 1, 0, 0}}}});
        Asset second = first;
        std::swap(second.textures[0].name, second.textures[1].name);
        QCOMPARE(structuralDifferences(first, second), QStringList());
        second.nodes[0].name = "Gate";
        second.animations[0].channels[0].times[1] = 3;
        indexing({0, 1, 2})(second);
        QCOMPARE(structuralDifferences(first, second),
                 QStringList({"triangles: 2, then 1", R"(nodes only in the first: "Door")",
                              R"(nodes only in the second: "Gate")", R"(seconds of animation "Slide": 2, then 3)"}));
    }

    void theErrorIsAMeanOverTheModel() {
        QImage first = plainImage({9, 9}, Qt::black);
        QImage second = first;
        first.setPixel(4, 4, qRgb(90, 90, 90));
        second.setPixel(4, 4, qRgb(171, 90, 90));
        QCOMPARE(BlurredPicture(first).error(BlurredPicture(second), qRgb(0, 0, 0)), 3.0);
        QCOMPARE(BlurredPicture(first).error(BlurredPicture(second), qRgb(0, 0, 0), 1), 3.0 / 9);
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "ReviewTest.moc"

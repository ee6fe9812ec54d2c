#include "EditedFile.h"
#include "Scratch.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace Vitrine;
using namespace Test;
using namespace Test::Gltf;

namespace {

QByteArray scene(const QByteArray &materials, const QByteArray &resources = {}) {
    return "# Mine, é.\n" + resources + "scene:\n  environment: !color 0\n  materials:\n" + materials;
}

const Edit orange = setting("color", glm::vec3(1, 128 / 255.0F, 0));
const Edit dull = setting("specular", 0.25);

} // namespace

class YamlSaveTest : public QObject {
    Q_OBJECT

private slots:
    void changesOnlyTheEditedText_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *tag, const QByteArray &before, const Edit &edit, const QByteArray &after) {
            QTest::newRow(tag) << scene(before) << edit << scene(after);
        };
        const auto color = [&](const char *before, const char *after) {
            row(before, QByteArray("    a: {color: ") + before + "} # Kept.\n", orange,
                QByteArray("    a: {color: ") + after + "} # Kept.\n");
        };
        color("!color 0xe03020", "!color 0xff8000");
        color("!color 0XE03020", "!color 0XFF8000");
        color("!color 255", "!color 16744448");
        color("!color '#f00'", "!color '#ff8000'");
        color("\"#e03020\"", "\"#ff8000\"");
        color("!color [1.0,  0,   0.00]", "!color [1.0,  0.501961,   0.00]");
        color("!color {b: 1, g: 0, r: 1}", "!color {b: 0, g: 0.501961, r: 1}");
        color("!color {name: 'é', color: 0x000001}", "!color {name: 'é', color: 0xff8000}");
        row("too fine for bytes", "    a: {color: !color 0xe03020}\n", setting("color", glm::vec3(0.5, 0, 2)),
            "    a: {color: !color [0.5, 0, 2]}\n");
        row("a number", "    a:\n      color: 0\n      specular:   1  # Shiny.\n", dull,
            "    a:\n      color: 0\n      specular:   0.25  # Shiny.\n");
        row("a new key in a block", "    a: !lit\n      color: 0 # Black.\n", dull,
            "    a: !lit\n      color: 0 # Black.\n      specular: 0.25\n");
        row("a new key in braces", "    a: {color: 0}\n", dull, "    a: {color: 0, specular: 0.25}\n");
        row("an alias", "    a: {color: 0, specular: &s 1}\n    b: {color: 0, specular: *s}\n", dull,
            "    a: {color: 0, specular: &s 1}\n    b: {color: 0, specular: 0.25}\n");
        row("aliases in a list",
            "    a: {color: 0, ambient: &n 0.5}\n    b:\n      color:\n      - *n # Red.\n      - -1\n      - *n\n",
            orange,
            "    a: {color: 0, ambient: &n 0.5}\n    b:\n      color:\n      - 1 # Red.\n      - 0.501961\n      - "
            "0\n");
        row("a merge", "    a: &a {color: 0, specular: 1}\n    b: {<<: *a}\n", dull,
            "    a: &a {color: 0, specular: 1}\n    b: {specular: 0.25, <<: *a}\n");

        const QByteArray before = scene("    a:\n      color: 0\n");
        const QByteArray after = scene("    a:\n      color: 0\n      specular: 0.25\n");
        const auto windows = [](QByteArray text) { return "\xEF\xBB\xBF" + text.replace('\n', "\r\n"); };
        const auto utf16 = [](const QByteArray &text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString(text));
        };
        QTest::newRow("Windows") << QByteArray(windows(before)) << dull << QByteArray(windows(after));
        QTest::newRow("UTF-16") << utf16(before) << dull << utf16(after);
    }
    void changesOnlyTheEditedText() {
        QFETCH(QByteArray, before);
        QFETCH(Edit, edit);
        QFETCH(QByteArray, after);
        const Scratch folder;
        EditedFile file(folder.write("a.yaml", before));
        edit(file.material());
        QCOMPARE(file.save(), "");
        QCOMPARE(contentOf(folder.path("a.yaml")), after);
    }

    void randomEditsReachNoOtherMaterialThroughAnchors() {
        const QByteArray text = scene("    a: &a\n      color: &c !color 0x102030\n      ambient: &n 0.5\n"
                                      "    b: {<<: *a, diffuse: *n}\n    c: *a\n    d: {color: *c}\n"
                                      "    e:\n      <<: *a\n      color: !color [*n, 0, 1]\n");
        QRandomGenerator random(3);
        for (int trial = 0; trial < 40; ++trial) {
            const Scratch folder;
            EditedFile file(folder.write("a.yaml", text));
            for (int step = 0; step < 3; ++step) {
                const char *name = std::array{"color", "ambient", "diffuse"}[random.bounded(3)];
                for (double &number : file.edits.materials[random.bounded(5)].properties.values[name].numbers)
                    number = random.bounded(6) / 5.0;
                QCOMPARE(file.save(), "");
            }
            const Asset saved = importAsset(folder.path("a.yaml")).asset.value();
            for (size_t i = 0; i < saved.materials.size(); ++i) {
                for (const auto &[name, value] : file.edits.materials[i].properties.values)
                    QCOMPARE_LT(glm::distance(saved.materials[i].properties.value(name).toVec4(), value.toVec4()),
                                1e-5F);
            }
        }
    }

    void anAnchorThatALightUsesIsRefused() {
        const Scratch folder;
        const QByteArray text = scene("    a: {color: 0, specular: &s 1}\n  lights:\n    - !point {intensity: *s}\n");
        EditedFile file(folder.write("a.yaml", text));
        dull(file.material());
        QVERIFY2(file.save().contains("has an anchor that more than materials use"), qPrintable(file.save()));
        QCOMPARE(contentOf(folder.path("a.yaml")), text);
    }

    void texturesAreReplacedWrappedAndRelinked() {
        const Scratch folder;
        folder.write("old.png", filled(Qt::red));
        const QString found = folder.write("maps/new: one.png", filled(Qt::blue));
        const auto saved = [&](const QByteArray &image, const MaterialEdits &changes) {
            EditedFile file(
                folder.write("a.yaml", scene("    a: {color: !texture 1}\n", "resources:\n  1: " + image + '\n')));
            file.edits = {file.asset.materials, changes.textureFiles, changes.textureWraps};
            const QString problems = file.save();
            return problems.isEmpty() ? contentOf(folder.path("a.yaml")) : problems.toUtf8();
        };
        QCOMPARE(saved("old.png", {.textureWraps = {{0, "color", Wrap::ClampToEdge}}}),
                 scene("    a: {color: !texture {texture: 1, wrap: clamp}}\n", "resources:\n  1: old.png\n"));
        QCOMPARE(saved("old.png", {.textureFiles = {{0, "color", found}}}),
                 scene("    a: {color: !texture new_one_image}\n",
                       "resources:\n  1: old.png\n  new_one_image: \"maps/new: one.png\"\n"));
        QCOMPARE(saved("lost.png", {.textureFiles = {{0, "color", found, false, true}}}),
                 scene("    a: {color: !texture 1}\n", "resources:\n  1: \"maps/new: one.png\"\n"));
    }
};

QTEST_GUILESS_MAIN(YamlSaveTest)
#include "YamlSaveTest.moc"

#include "../vox/VoxWriter.h"
#include "Scratch.h"

#include <Vitrine/Import.h>

#include <QFile>
#include <QStringEncoder>
#include <QTest>

#include <random>

using namespace Vitrine;

namespace {

const char *const plainScene = "scene:\n"
                               "  camera:\n"
                               "    transform:\n"
                               "      position: [0, 1, 10]\n"
                               "    fov: 60\n"
                               "  shapes:\n"
                               "    - !sphere\n"
                               "      name: Ball\n"
                               "      transform:\n"
                               "        rotation: [0, 0.6, 0, 0.8]\n"
                               "      material: 1\n"
                               "  lights:\n"
                               "    - !directional\n"
                               "      direction: [0, 3, 4]\n"
                               "  materials:\n"
                               "    1: !lit\n"
                               "      color: !color 0xff3300\n"
                               "      ambient: 0.5\n"
                               "  environment: !texture\n"
                               "    texture: sky\n"
                               "resources:\n"
                               "  sky: sky.png\n"
                               "  model: model.vox\n";

QByteArray changed(const QByteArray &from, const QByteArray &to) {
    return QByteArray(plainScene).replace(from, to);
}

QString rounded(const glm::dvec4 &vector, int count) {
    QStringList numbers;
    for (int i = 0; i < count; ++i)
        numbers << QString::number(qRound(vector[i] * 1000) / 1000.0);
    return numbers.join(' ');
}

QString describe(const Asset &asset, const Properties &properties) {
    QStringList parts;
    for (const auto &[name, value] : properties.values)
        parts << name + ' ' + rounded(value.toVec4(), value.rows());
    if (const TextureRef *texture = properties.texture("color"))
        parts << asset.images[asset.textures[texture->texture].image].name;
    return parts.join(", ");
}

/// Each node with its position and its Z axis, then the sky.
QString describe(const Asset &asset) {
    QString text;
    for (const Node &node : asset.nodes) {
        const glm::dmat4 matrix = node.transform.matrix();
        text += node.name + " at " + rounded(matrix[3], 3) + ", z " + rounded(matrix[2], 3) + ": ";
        if (node.shape >= 0)
            text += describe(asset, asset.materials.at(asset.shapes[node.shape].material).properties);
        if (node.light >= 0)
            text += rounded({asset.lights[node.light].color, asset.lights[node.light].intensity}, 4);
        if (node.camera >= 0)
            text += QString::number(glm::degrees(asset.cameras[node.camera].verticalFov));
        text += '\n';
    }
    return text + describe(asset, *asset.sky);
}

} // namespace

class YamlTest : public QObject {
    Q_OBJECT

    ImportResult import(const QByteArray &text) { return importAsset(m_scratch.write("scenes/a.yaml", text)); }
    QString messagesOf(const QByteArray &text) {
        return m_scratch.relative(toText(import(text).diagnostics)).remove("scenes/a.yaml:");
    }

    Test::Scratch m_scratch;

private slots:
    void initTestCase() {
        using namespace Test::Vox;
        QImage sky(2, 2, QImage::Format_RGB32);
        sky.fill(Qt::blue);
        m_scratch.write("scenes/sky.png", sky);
        m_scratch.write("scenes/broken.vox", QByteArray("VOX "));
        // Two cells along X, and the same turned to lie along Y.
        m_scratch.write("model.vox",
                        file(model({2, 1, 1}, {{0, 0, 0, 1}, {1, 0, 0, 2}}) + group(0, {1, 2}) + shape(1, 0) +
                             transform(2, 1, {{"_r", "17"}, {"_t", "2 1 0"}}) + palette({0x102030})));
    }

    void readsEveryWayOfWritingIt_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char *from, const char *to) {
            QVERIFY(QByteArray(plainScene).contains(from));
            QTest::newRow(QByteArray(to).toPercentEncoding(" :![]{},#\"")) << changed(from, to);
        };
        QTest::newRow("plain") << QByteArray(plainScene);
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + QByteArray(plainScene);
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString(plainScene)));
        QTest::newRow("document marks") << "%YAML 1.2\n---\n" + QByteArray(plainScene) + "...\n---\n";
        row("\n", "\r\n");
        row("\n", "\r");
        row("\n", " \t# é\n\n");
        for (const char *color : {"0XFF3300", "16724736", "016724736", "\"#ff3300\"", "'#F30'", "[1, .2, 0]",
                                  "{r: 1, g: 2e-1, b: 0}", "{color: 0xff3300, name: Red}"})
            row("0xff3300", color);
        row("!color 0xff3300", "[1.0, 0.2, 0.0]");
        for (const char *vector : {"[0, +1, 010]", "{z: 10, x: 0, y: 1}", "[0x0, '1', 0o12,]", "[0., !!float 1, 1e1]",
                                   "\n        - 0\n        - 1\n        - 10"})
            row("[0, 1, 10]", vector);
        row("[0, 0.6, 0, 0.8]", "{w: 4, x: 0, y: 3, z: 0}");
        row("material: 1", "material: \"1\"");
        row("material: 1", "material: 0x01");
        row("!directional", "!diractional");
        row(" !lit", "");
        row("!sphere", "!<!sphere>");
        row("fov: 60", "fov: 60 # note:\u00A0```");
        row("!texture\n    texture: sky", "!texture sky");
        row("!texture\n    texture: sky", "sky");
        row("sky.png", "'scenes\\SKY.png'");
        QTest::newRow("absolute path") << changed("sky.png", m_scratch.path("scenes/sky.png").toUtf8());
        for (const auto &[name, aliases] :
             std::map<QByteArray, QByteArray>{{"camera", "cam c"},
                                              {"shapes", "shape objects object objs obj s"},
                                              {"lights", "light l"},
                                              {"materials", "material mats mat m"},
                                              {"environment", "environment_tex env_tex env e"}}) {
            for (const QByteArray &alias : aliases.split(' '))
                row(name + ':', alias + ':');
        }
        QTest::newRow("list form, flow style, anchors and merges") << QByteArray(
            "defaults: [&red {color: 0xff3300, ambient: 0.9}, &dim {ambient: 0.5}, &ball !sphere {material: 2}]\n"
            "resources: {&id 7: sky.png}\n"
            "scene:\n"
            "- c: {transform: {position: [0, 1, 10]}, fov: 60}\n"
            "- s: [{<<: *ball, name: Ball, material: 1, transform: {rotation: [0, 0.6, 0, 0.8]}}]\n"
            "- l: !directional {direction: [0, 3, 4]}\n"
            "- m: [1: {<<: [*dim, *red]}]\n"
            "- e: *id\n");
    }
    void readsEveryWayOfWritingIt() {
        QFETCH(QByteArray, text);
        const ImportResult result = import(text);
        QCOMPARE(toText(result.diagnostics), "");
        QCOMPARE(describe(*result.asset).replace("SKY", "sky"),
                 "Ball at 0 0 0, z 0.96 0 0.28: ambient 0.5, color 1 0.2 0, diffuse 1, reflection 0.1, specular 1\n"
                 "Directional light at 0 0 0, z 0 0.6 0.8: 0.9 0.9 0.9 1\n"
                 "Camera at 0 1 10, z 0 0 1: 60\n"
                 "sky.png");
    }

    void namesTheFault_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *from, const char *to, const char *message) {
            QTest::newRow(message) << changed(from, to) << message;
        };
        row("ambient", "ambiant", "18:7: warning: unknown key \"ambiant\" in a material; did you mean \"ambient\"?");
        row("0.5", "1.5", "18:16: warning: \"ambient\" should be from 0 to 1, but is 1.5");
        row("0.5", "0,5", "18:16: error: \"ambient\" must be a number, but is \"0,5\"; write a point, not a comma");
        row("0.5", ".nan", "18:16: error: \"ambient\" must be a number, but is \".nan\"");
        row("0.5", "nan", "18:16: error: \"ambient\" must be a number between");
        row("0.5", "", "18:7: warning: \"ambient\" has no value");
        row("0xff3300", "#ff3300", "17:14: error: YAML reads #ff3300 as a comment; put it in quotes: \"#ff3300\"");
        row("0xff3300", "\n        color: #ff3300", "18:9: error: YAML reads #ff3300 as a comment");
        row("0xff3300", "{color: #ff3300}", "17:29: error: YAML reads #ff3300 as a comment");
        row("0xff3300", "0x1ff3300", "17:14: error: \"color\" must be a colour");
        row("0xff3300", "[255, 0, 0]", "17:22: warning: this value should be from 0 to 1, but is 255");
        row("[0, 1, 10]", "[0, 1]", "4:17: error: \"position\" must be a vector, [x, y, z], but is a list of 2");
        row("[0, 1, 10]", "{x: 0, y: 1}", "4:17: error: \"position\" lacks \"z\"");
        row("[0, 3, 4]", "[0, 0, 0]", "14:18: error: \"direction\" must not be zero");
        row("fov: 60", "fov: 180", "5:10: error: \"fov\" must be above 0 and below 180");
        row("fov: 60", "near: 0", "5:11: error: \"near\" must be above 0");
        row("position: [0, 1, 10]", "scale: [2, 1, 1]", "3:5: warning: a camera's \"scale\" is ignored");
        row("    fov", "\tfov", "5:1: error: YAML does not allow a tab");
        row("fov: 60", "fov:\u00A060", "5:9: error: this is a no-break space");
        row("  lights", "\u00A0\u00A0lights", "12:1: error: this is a no-break space");
        row("scene:", "```yaml\nscene:", "1:1: error: this is a Markdown code fence");
        row("!sphere", "!spere", "7:7: error: unknown tag \"!spere\" for a shape; did you mean \"!sphere\"?");
        row("- !sphere", "-", "8:7: error: a shape needs a tag: !plane, !sphere, !cube or !voxel");
        row("name: Ball", "radius: 2", "8:7: warning: \"radius\" is ignored");
        row("name: Ball", "material: 1", "11:7: error: \"material\" is already given on line 8");
        row("name: Ball", "name: {\"ééé\": *none}", "8:21: error: invalid YAML: the referenced anchor is not defined");
        row("material: 1", "material: 2", "11:17: warning: there is no material \"2\", so the shape is drawn magenta");
        row("!color 0xff3300", "!palette model", "11:17: warning: the material \"1\" has a palette, which a !sphere");
        row("texture: sky", "texture: skye", "20:14: warning: there is no resource \"skye\"");
        row("texture: sky", "texture: model", "20:14: warning: a texture takes a .png or .jpg or .jpeg or .hdr file");
        row("texture: sky", "wrap: clmap", "20:11: error: \"wrap\" must be repeat, mirrored_repeat or clamp");
        row("sky.png", "gone.png", "22:8: warning: cannot find \"gone.png\"");
        row("model:", "sky:", "23:3: error: the id \"sky\" is already given on line 22");
        row("resources:", "---\nresources:", "22:1: error: invalid YAML: a second document starts here");
        QTest::newRow("empty") << QByteArray("# nothing\n") << "1:1: error: the file is empty";
        QTest::newRow("stray comma") << QByteArray(",") << "1:1: error: invalid YAML";
        QTest::newRow("cycle") << QByteArray("scene: &a [*a]") << "1:12: error: this alias lies inside";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "1:1: error: the values are nested too deeply";

        QByteArray bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int i = 1; i < 30; ++i)
            bomb += QString("a%1: &a%1 [%2]\n").arg(i).arg(QString("*a%1, ").arg(i - 1).repeated(9)).toUtf8();
        QTest::newRow("alias bomb") << bomb + plainScene << "7:45: error: aliases add more than the limit";
        QTest::newRow("too many lights") << "scene: {l: [&l !point {}" + QByteArray(", *l").repeated(1024) + "]}"
                                         << "1:9: error: there are more than the limit of 1024 lights";
    }
    void namesTheFault() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QCOMPARE(messagesOf(text).left(message.size()), message);
    }

    void readsTextureOptions() {
        for (const char *options :
             {"filter: nearest\n    wrap: clamp", "filterMethod: Nearest\n    wrapMethod: clamp"}) {
            const Asset asset = *import(changed("texture: sky", "texture: sky\n    " + QByteArray(options))).asset;
            QCOMPARE(asset.textures[0].sampler.magFilter, Filter::Nearest);
            QCOMPARE(asset.textures[0].sampler.wrapV, Wrap::ClampToEdge);
        }
    }

    void findsResourcesBesideTheProgram() {
        const QString beside = QCoreApplication::applicationDirPath() + "/YamlTest.png";
        writeFile(beside, readFile(m_scratch.path("scenes/sky.png")).rawArray());
        const ImportResult result = import(changed("sky.png", "YamlTest.png"));
        QFile::remove(beside);
        QCOMPARE(result.asset->dependencies, {beside});
    }

    void marksWhatIsMissingMagenta() {
        const ImportResult result =
            import("scene: {s: [!voxel {material: 1, voxel_grid: v}], m: {1: {color: !texture t}}}\n"
                   "resources: {v: broken.vox, t: gone.png}");
        const Asset &asset = *result.asset;
        QCOMPARE(asset.shapes[0].kind, Shape::Kind::Cube);
        QCOMPARE(asset.shapes[0].material, -1);
        // It keeps its slot, so that it can be relinked.
        QCOMPARE(asset.materials[0].properties.texture("color")->texture, 0);
        QVERIFY(asset.images.at(0).pixels.isNull());
        QCOMPARE(asset.sky->value("color"), Value(glm::vec3(1, 0, 1)));
        QVERIFY(asset.dependencies.contains(m_scratch.path("scenes/gone.png")));
        QVERIFY(toText(result.diagnostics).contains("so it is drawn magenta: the file is cut short"));
    }

    void mergesTheModelsOfAVoxelFile() {
        const ImportResult result =
            import(changed("!sphere", "!voxel\n      voxel_grid: model").replace("!color 0xff3300", "!palette model"));
        QCOMPARE(toText(result.diagnostics), "");
        const VoxelGrid &grid = result.asset->voxelGrids[0];
        QCOMPARE(grid.size, glm::ivec3(3, 2, 1));
        QCOMPARE(grid.cells.rawArray().toHex(), "010201000002");
        QCOMPARE(result.asset->images[0].pixels.pixelColor(1, 0).name(), "#102030");
        QCOMPARE(result.asset->meshes[0].geometries[0].bounds.max, glm::dvec3(0.5));
    }

    void sharesStandInMeshes() {
        const Asset asset = *import("scene: {s: [&a !sphere {material: 1}, *a, !sphere {material: 2}, !plane {}],"
                                    " m: {1: {color: 0}, 2: {color: 0}}}")
                                 .asset;
        QCOMPARE(asset.meshes.size(), 3);
        const Geometry &ball = asset.meshes[0].geometries[0];
        QCOMPARE(ball.indices->bytes.data(), asset.meshes[1].geometries[0].indices->bytes.data());
        for (size_t i = 0; i < ball.vertexCount(); ++i) {
            const glm::vec2 angles =
                glm::vec2(ball.attribute(Semantic::TexCoord)->at(i)) * glm::vec2(2, 1) * glm::pi<float>();
            const glm::vec3 direction(-std::cos(angles.x) * std::sin(angles.y), std::cos(angles.y),
                                      std::sin(angles.x) * std::sin(angles.y));
            QVERIFY(glm::distance(glm::vec3(ball.attribute(Semantic::Position)->at(i)), direction) < 1e-5);
        }
    }

    void survivesChangedCharacters() {
        std::mt19937 random(3);
        const QByteArray marks("[]{},:-?&*!|>'\"%#\n\t \0\xff", 22);
        for (int round = 0; round < 1500; ++round) {
            QByteArray text = plainScene;
            for (int i = 0; i <= round % 3; ++i)
                text[qsizetype(random() % text.size())] = marks[qsizetype(random() % marks.size())];
            const ImportResult result = import(text);
            QVERIFY2(result.asset.has_value() != hasErrors(result.diagnostics), text);
        }
    }
};

QTEST_GUILESS_MAIN(YamlTest)
#include "YamlTest.moc"

#include "Scratch.h"

#include <MaterialGen/Vocabulary.h>
#include <Vitrine/Files.h>
#include <Vitrine/Json.h>

#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QTest>

using namespace Vitrine;
using namespace Vitrine::Test;

namespace {

QByteArray describe(const QByteArray &type, const QByteArray &doc = "Loud") {
    return R"({"type": ")" + type + R"(", "properties": [{"name": "gain", "type": "float", "doc": ")" + doc +
           R"("}], "shaders": [{"type": "Fragment", "file": "a.frag"}]})";
}

const QByteArray shader = "struct P { float gain; }; uniform P properties; out vec4 color;\n"
                          "void main() { color = vec4(properties.gain); }\n";

const QDateTime longAgo(QDate(2001, 1, 1), QTime(0, 0));

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

    /// Returns the exit status.
    int run(const QString &program, const QStringList &arguments) {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        process.waitForFinished(-1);
        m_output = process.readAll();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }
    int generate(const QString &arguments) { return run(MATERIALGEN, arguments.split(' ')); }

    QByteArray read(const QString &name) {
        const Bytes bytes = readFile(m_folder->path(name));
        return {bytes.data(), qsizetype(bytes.size())};
    }

    QMap<QString, QByteArray> filesIn(const QString &folder) {
        QMap<QString, QByteArray> files;
        const QDir root(m_folder->path(folder));
        for (QDirIterator found(root.path(), QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
            const QString name = root.relativeFilePath(found.next());
            files[name] = read(folder + '/' + name);
        }
        return files;
    }

    void age(const QString &folder) {
        for (const QString &name : filesIn(folder).keys()) {
            QFile file(m_folder->path(folder + '/' + name));
            QVERIFY(file.open(QIODevice::Append) && file.setFileTime(longAgo, QFile::FileModificationTime));
        }
    }

    QStringList rewritten(const QString &folder) {
        QStringList names = filesIn(folder).keys();
        names.removeIf([&](const QString &name) {
            return QFileInfo(m_folder->path(folder + '/' + name)).lastModified() == longAgo;
        });
        return names;
    }

    std::optional<Scratch> m_folder;
    QString m_output;

private slots:
    void init() {
        m_folder.emplace();
        m_folder->write("a.json", describe("Foo"));
        m_folder->write("b.json", describe("Bar"));
        m_folder->write("a.frag", shader);
    }

    void writesKuesasFiles() {
        QCOMPARE(generate("a.json -o out"), 0);
        QCOMPARE(m_output, "");
        QCOMPARE(filesIn("out").keys().join(' '),
                 "foo/foo.pri foo/fooeffect.cpp foo/fooeffect.h foo/foomaterial.cpp foo/foomaterial.h "
                 "foo/fooproperties.cpp foo/fooproperties.h foo/fooshaderdata.cpp foo/fooshaderdata_p.h");
        QVERIFY(read("out/foo/fooproperties.h").contains("    /// Loud\n"));
    }

    void writesQmlTypesForQuick3D() {
        QCOMPARE(generate("a.json -o flat --target quick3d"), 0);
        QCOMPARE(filesIn("flat").keys().join(' '), "FooMaterial.frag FooMaterial.qml FooMaterial.vert");
        QVERIFY(read("flat/FooMaterial.qml")
                    .contains("    /// Loud\n    /// The default is 0.\n    property real gain: 0\n"));
        QCOMPARE(generate("a.json b.json -o module --target quick3d --uri My.Own"), 0);
        QVERIFY(read("module/My/Own/qmldir").contains("\nBarMaterial 1.0 BarMaterial.qml\n"));
        QVERIFY(read("module/My.Own.qrc").contains("<file>My/Own/FooMaterial.frag</file>"));
        for (const char *wrong : {"--target unity", "--uri My", "--target quick3d --uri a/b",
                                  "--target quick3d --register all", "--surface"})
            QCOMPARE(generate(QString("a.json ") + wrong), 2);
    }

    void startsASurfaceThatServesBothTargets() {
        QCOMPARE(generate("--new Lit --surface -o new"), 0);
        QCOMPARE(filesIn("new").keys().join(' '), "lit.glsl lit.gltf lit.json");
        for (const QString target : {"qt3d", "quick3d"}) {
            QCOMPARE(generate("--check new/lit.json --target " + target), 0);
            QCOMPARE(m_output, "");
        }
    }

    void givesTheSameFromAnyPathAndOrder() {
        QCOMPARE(generate("a.json b.json -o one --register all"), 0);
        QCOMPARE(run(MATERIALGEN, {m_folder->path("b.json"), "./a.json", "a.json", "-o", "two/", "--register", "all"}),
                 0);
        QCOMPARE(filesIn("one"), filesIn("two"));
    }

    void rewritesOnlyWhatChanged() {
        QCOMPARE(generate("a.json b.json -o out"), 0);
        age("out");
        m_folder->write("a.json", describe("Foo", "Louder"));
        QCOMPARE(generate("a.json b.json -o out"), 0);
        QCOMPARE(rewritten("out"), QStringList({"foo/fooeffect.cpp", "foo/fooproperties.h"}));
    }

    void keepsUsersFiles() {
        m_folder->write("out/foo/notes.txt", "mine");
        m_folder->write("out/foo/foomaterial.h", "mine too");
        const auto before = filesIn("out");
        QCOMPARE(generate("b.json a.json -o out"), 1);
        QCOMPARE(m_output, "out/foo/foomaterial.h: error: materialgen did not write this file; --force replaces it\n");
        QCOMPARE(filesIn("out"), before);
        QCOMPARE(generate("a.json -o out --force"), 0);
        QCOMPARE(read("out/foo/notes.txt"), "mine");
        QVERIFY(read("out/foo/foomaterial.h").contains("class FooMaterial"));
    }

    void takesAllBackIfOneFileCannotBeWritten() {
        m_folder->write("out/foo", "a file where the folder must go");
        QCOMPARE(generate("a.json b.json -o out"), 1);
        QCOMPARE(m_output, "out/foo: error: cannot make this folder\n");
        QCOMPARE(filesIn("out").keys(), QStringList{"foo"});
    }

    void writesNothingForBadInput() {
        m_folder->write("b.json", describe("FOO"));
        QCOMPARE(generate("a.json b.json -o out"), 1);
        QCOMPARE(m_output, "b.json:1:10: error: the type \"Foo\" is already defined in a.json\n");
        m_folder->write("a.frag", "#version ...");
        QCOMPARE(generate("a.json -o out"), 1);
        QCOMPARE(generate("--check a.json --no-validate -o out"), 0);
        QVERIFY(!QFileInfo::exists(m_folder->path("out")));
        QCOMPARE(generate("a.json -o out --no-validate"), 0);
    }

    void refusesWrongUsage() {
        for (const char *arguments : {"-o out", "a.json --nonsense", "a.json --register class", "--new a-b"})
            QCOMPARE(generate(arguments), 2);
    }

    void keepsLiteralsWithinMsvcsLimits() {
        m_folder->write("a.frag",
                        shader + QByteArray("// \xC3\xA9 filler\n").repeated(5000) + "//" + QByteArray(70000, 'x'));
        QCOMPARE(generate("a.json -o out"), 0);
        qsizetype joined = 0; // Adjacent literals end at a comma.
        for (const QByteArray &line : read("out/foo/fooeffect.cpp").split('\n')) {
            QVERIFY(line.size() < 16380);
            QVERIFY((joined += line.trimmed().size()) < 65535);
            joined = line.endsWith(',') ? 0 : joined;
        }
    }

    void startsAMaterial() {
        QCOMPARE(generate("--new ripple -o start"), 0);
        QCOMPARE(filesIn("start").keys(), QStringList({"ripple.frag", "ripple.gltf", "ripple.json"}));
        QCOMPARE(generate("--check start/ripple.json"), 0);
        QCOMPARE(m_output, "");
        m_folder->write("start/ripple.frag", "edited");
        QCOMPARE(generate("--new ripple -o start"), 1);
        QCOMPARE(read("start/ripple.frag"), "edited");
    }

    void schemaHasTheReadersWords() {
        QCOMPARE(generate("--schema"), 0);
        const JsonDocument schema("schema", Bytes(m_output.toUtf8()));
        const auto words = [&](const QString &pointer) {
            QStringList found;
            for (const JsonValue &word : schema.find("/definitions/" + pointer + "/enum")->GetArray())
                found << toQString(word);
            return found;
        };
        QCOMPARE(words("property/properties/type"), spellings<MaterialProperty::Type>());
        QCOMPARE(words("pass/properties/type"), spellings<MaterialPass::Type>());
        QCOMPARE(words("cull"), spellings<MaterialPass::Cull>());
        QCOMPARE(words("blending/properties/function"), spellings<MaterialBlending::Function>());
        QCOMPARE(words("factor"), spellings<MaterialBlending::Factor>());
        QCOMPARE(words("shader/properties/type"), spellings<ShaderStage>() + QStringList("Surface"));
        QCOMPARE(words("shader/properties/format/properties/api"), spellings<ShaderFormat::Api>());
    }

    void cmakeRegeneratesAfterEachChange() {
        m_folder->write("a.frag", "#pragma include my folder/b.glsl");
        m_folder->write("my folder/b.glsl", shader);
        // Only the generating target is built, so the libraries can be empty.
        m_folder->write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
            project(User NONE)
            add_executable(Vitrine::materialgen IMPORTED)
            set_property(TARGET Vitrine::materialgen PROPERTY IMPORTED_LOCATION ")" MATERIALGEN R"(")
            add_library(Vitrine::Render INTERFACE IMPORTED)
            add_library(Qt6::Qml INTERFACE IMPORTED)
            include(")" MATERIALS_CMAKE R"(")
            add_library(user STATIC)
            set(CMAKE_CXX_CREATE_STATIC_LIBRARY none)
            set_property(TARGET user PROPERTY LINKER_LANGUAGE CXX)
            vitrine_add_materials(user DESCRIPTIONS a.json)
            set_property(TARGET user PROPERTY AUTOMOC OFF))");
        QVERIFY2(run(CMAKE_COMMAND, {"-B", "build", "-G", "Ninja"}) == 0, qPrintable(m_output));
        const auto build = [&] { return run(CMAKE_COMMAND, {"--build", "build", "-t", "user_registermaterials"}); };
        QVERIFY2(build() == 0, qPrintable(m_output));
        QCOMPARE(build(), 0);
        QVERIFY2(m_output.contains("no work to do"), qPrintable(m_output));

        m_folder->write("my folder/b.glsl", shader + "// edited");
        QCOMPARE(build(), 0);
        QVERIFY(read("build/user_registermaterials/foo/fooeffect.cpp").contains("// edited"));
        m_folder->write("a.json", describe("Renamed"));
        QVERIFY2(build() == 0, qPrintable(m_output));
        QVERIFY(read("build/user_registermaterials/registermaterials.cpp").contains("RenamedMaterial"));
        m_folder->write("my folder/b.glsl", "\nnonsense");
        QVERIFY(build() != 0);
        QVERIFY2(m_output.contains("b.glsl:2: error"), qPrintable(m_output));
    }
};

QTEST_GUILESS_MAIN(GeneratorTest)
#include "GeneratorTest.moc"

#include "ClassWriter.h"
#include "Starter.h"

#include <Base/Writing.h>
#include <MaterialGen/Names.h>
#include <MaterialGen/Quick3DTypes.h>
#include <Vitrine/Files.h>
#include <Vitrine/Parallel.h>

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <cstdio>

using namespace Vitrine;

namespace {

enum ExitStatus { Done = 0, BadInput = 1, BadUsage = 2 };

constexpr char helpText[] =
    R"(Generates material classes for Qt3D, or QML types for Qt Quick 3D, from descriptions, and checks their shaders.

usage: materialgen FILE... [-o DIR]     write the classes of each type Foo to DIR/foo/
       materialgen --check FILE...      only report errors and warnings
       materialgen --new NAME [-o DIR]  write a description, a shader and a glTF file to start from
       materialgen --schema             print the JSON Schema of descriptions

  -o, --output DIR       where to write; the current folder unless given
  --target NAME          qt3d, the default; or quick3d, which writes DIR/FooMaterial.qml and its shaders
  --uri URI              with quick3d, write them as this QML module below DIR, with a .qrc
  --surface              with --new, start from a surface that the scene lights
  --no-validate          do not compile the shaders
  --register FUNCTION    also write a function that registers all the types, and a .pri for all
  --force                replace files that materialgen did not write
  --depfile FILE         list the files that were read, as a Makefile rule
  --depfile-target FILE  the target of that rule; the first generated file unless given
  -h, --help             print this text
  -v, --version          print the version

Exit status: 0 done, 1 the input is at fault, 2 wrong usage.)";

void printLine(FILE *stream, const QString &text) {
    std::fprintf(stream, "%s\n", qUtf8Printable(text));
}

ExitStatus refuseUsage(const QString &cause) {
    printLine(stderr, "materialgen: " + cause + "\nSee materialgen --help.");
    return BadUsage;
}

struct Inputs {
    std::vector<MaterialDescription> descriptions;
    QStringList files;
    Diagnostics diagnostics;
    OutputFiles classes;
};

Inputs readInputs(const QStringList &paths, bool forQuick3D, bool compiles) {
    const ShaderChecks checks =
        !compiles ? ShaderChecks::None : (forQuick3D ? ShaderChecks::Desktop : ShaderChecks::All);
    std::vector<std::pair<MaterialDescriptionResult, OutputFiles>> results(paths.size());
    parallelFor(results.size(), [&](size_t index) {
        auto &[result, classes] = results[index];
        result = readMaterialDescription(paths[qsizetype(index)], checks);
        if (result.description && forQuick3D) {
            Quick3DTypes types = writeQuick3DTypes(*result.description, compiles);
            std::ranges::move(types.diagnostics, std::back_inserter(result.diagnostics));
            classes = std::move(types.files);
        } else if (result.description) {
            classes = writeClasses(*result.description);
        }
    });

    Inputs inputs;
    QHash<QString, size_t> byStem; // Types that differ only in case would share their files.
    for (auto &[result, classes] : results) {
        inputs.files << result.files;
        std::ranges::move(result.diagnostics, std::back_inserter(inputs.diagnostics));
        if (!result.description)
            continue;
        const QString stem = result.description->type.toLower();
        if (!byStem.contains(stem)) {
            byStem[stem] = inputs.descriptions.size();
            inputs.descriptions.push_back(std::move(*result.description));
            std::ranges::move(classes, std::back_inserter(inputs.classes));
        } else if (const MaterialDescription &twin = inputs.descriptions[byStem[stem]];
                   QFileInfo(twin.place.file) != QFileInfo(result.description->place.file)) {
            inputs.diagnostics.push_back(
                {Severity::Error, result.description->place,
                 QString("the type \"%1\" is already defined in %2").arg(twin.type, twin.place.file)});
        }
    }
    return inputs;
}

ExitStatus generate(const QCommandLineParser &options, const QString &folder) {
    const QString function = options.value("register");
    if (options.positionalArguments().isEmpty())
        return refuseUsage("name at least one description");
    if (options.isSet("surface"))
        return refuseUsage("--surface goes with --new");
    if (const QString fault = faultInFunctionName(function); options.isSet("register") && !fault.isEmpty())
        return refuseUsage("--register: " + fault);
    const bool forQuick3D = options.value("target") == "quick3d";
    if (!forQuick3D && options.value("target") != "qt3d")
        return refuseUsage(QString("--target takes qt3d or quick3d, not \"%1\"").arg(options.value("target")));
    if (options.isSet(forQuick3D ? "register" : "uri"))
        return refuseUsage("--register goes with the target qt3d, and --uri with quick3d");
    if (options.isSet("uri") && !std::ranges::all_of(options.value("uri").split('.'), isIdentifier))
        return refuseUsage("--uri takes identifiers with dots between them, such as My.Materials");

    const Inputs inputs = readInputs(options.positionalArguments(), forQuick3D, !options.isSet("no-validate"));
    if (!inputs.diagnostics.empty())
        printLine(stderr, toText(inputs.diagnostics));
    if (hasErrors(inputs.diagnostics))
        return BadInput;
    if (options.isSet("check"))
        return Done;

    OutputFiles files = options.isSet("uri") ? asQmlModule(inputs.classes, options.value("uri")) : inputs.classes;
    if (options.isSet("register"))
        std::ranges::move(writeRegistration(function, inputs.descriptions), std::back_inserter(files));
    writeOutputFiles(folder, files, options.isSet("force") ? Overwrite::Anything : Overwrite::GeneratedFiles);
    if (options.isSet("depfile")) {
        const QString target =
            options.isSet("depfile-target") ? options.value("depfile-target") : QDir(folder).filePath(files[0].path);
        writeFile(options.value("depfile"), Writing::makefileRule(target, inputs.files));
    }
    return Done;
}

ExitStatus start(const QCommandLineParser &options, const QString &folder) {
    QString type = options.value("new");
    type = type.left(1).toUpper() + type.mid(1);
    if (!options.positionalArguments().isEmpty() || options.isSet("check"))
        return refuseUsage("--new takes one name, and no description");
    if (const QString fault = faultInTypeName(type); !fault.isEmpty())
        return refuseUsage("--new: " + fault);
    const OutputFiles files = writeStarter(type, options.isSet("surface"));
    writeOutputFiles(folder, files, options.isSet("force") ? Overwrite::Anything : Overwrite::Nothing);
    const auto pathOf = [&](size_t file) { return QDir::cleanPath(QDir(folder).filePath(files[file].path)); };
    printLine(stdout, QString("Wrote %1, %2 and %3. To see the material:\n  vitrine --materials %4 %3")
                          .arg(pathOf(0), pathOf(1), pathOf(2), folder));
    return Done;
}

} // namespace

int main(int argc, char **argv) {
    // No QCoreApplication: nothing here needs one, and it complains in a locale that is not UTF-8.
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QFile::decodeName(argv[index]);
    QCommandLineParser options;
    options.addOptions({{{"o", "output"}, {}, "DIR", "."},
                        {"new", {}, "NAME"},
                        {"target", {}, "NAME", "qt3d"},
                        {"uri", {}, "URI"},
                        {"register", {}, "FUNCTION"},
                        {"depfile", {}, "FILE"},
                        {"depfile-target", {}, "FILE"},
                        QCommandLineOption("check"),
                        QCommandLineOption("surface"),
                        QCommandLineOption("no-validate"),
                        QCommandLineOption("force"),
                        QCommandLineOption("schema"),
                        QCommandLineOption(QStringList{"h", "help"}),
                        QCommandLineOption(QStringList{"v", "version"})});
    if (!options.parse(arguments))
        return refuseUsage(options.errorText());

    try {
        if (options.isSet("help"))
            printLine(stdout, helpText);
        else if (options.isSet("version"))
            printLine(stdout, "materialgen " VITRINE_VERSION);
        else if (options.isSet("schema"))
            printLine(stdout, readFile(":/material.schema.json").rawArray().trimmed());
        else
            return (options.isSet("new") ? start : generate)(options, options.value("output"));
        return Done;
    } catch (const InputError &error) {
        printLine(stderr, toText(error.diagnostic()));
        return BadInput;
    }
}

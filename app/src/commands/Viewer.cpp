#include "Commands.h"
#include "LookOptions.h"
#include "Materials.h"
#include "StoredOptions.h"

#include <Vitrine/Engine.h>
#include <Vitrine/Files.h>

#ifdef VITRINE_WITH_VIEWER
#include <Vitrine/Viewer.h>
#endif

namespace Vitrine::App {
namespace {

constexpr const char *usage = R"(vitrine [FILE|FOLDER...] [OPTION...]

Opens the viewer on 3D files, or on a sample scene.

Other commands, each with its own --help:
  vitrine render FILE -o OUT.png   draw pictures, with or without a display
  vitrine diff A B                 compare the pictures of two files
  vitrine info FILE                say what a file holds
  vitrine report FILE              say what makes it heavy
  vitrine check FILE...            find problems, and check a budget
  vitrine convert IN OUT           write .gltf, .glb or .omesh
  vitrine optimize IN OUT          write the smallest glTF that looks the same)";

} // namespace

int runViewer(const QStringList &arguments) {
    const CommandLine line(
        usage,
        QList<QCommandLineOption>{materialsOption(),
                                  {"compare", "show this file beside the first, with a wipe", "FILE"},
                                  presetOption(),
                                  apiOption(),
                                  {"device", "print the driver, what it can do, and what Vitrine does without"},
                                  {"version", "print the version"}} +
            effectOptions(),
        arguments);
    if (line.has("version")) {
        print("vitrine " + QCoreApplication::applicationVersion());
        return exitDone;
    }
    if (line.has("device")) {
        const auto application = startGraphics(line, Window::IfPossible);
        print(Engine::deviceReport());
        return exitDone;
    }
#ifdef VITRINE_WITH_VIEWER
    Viewer::Opening opening{.materialFolders = line.texts("materials"),
                            .compared = line.has("compare") ? toUrl(toPath(line.text("compare"))) : QUrl(),
                            .studio = line.choice("preset", {"studio"}).has_value(),
                            .effects = readEffects(line)};
    for (const QString &file : line.files(0))
        opening.files << toUrl(toPath(file));
    if (opening.files.isEmpty())
        opening.files << QUrl("qrc:/vitrine/sample/showcase.yaml");
    const auto application = startGraphics(line, Window::Needed);
    loadShippedMaterials();
    opening.program = QCoreApplication::applicationFilePath();
    QQmlApplicationEngine engine;
    if (!Viewer::openWindow(engine, opening))
        return exitBadInput;
    return QCoreApplication::exec();
#else
    throw UsageError{"this build has no viewer; \"vitrine render FILE -o OUT.png\" draws a picture"};
#endif
}

} // namespace Vitrine::App

#include "Commands.h"
#include "Materials.h"

#include <Vitrine/Files.h>
#include <Vitrine/Initialize.h>
#include <Vitrine/Viewer.h>

namespace Vitrine::App {
namespace {

constexpr const char *usage = R"(vitrine [FILE] [OPTION...]

Opens the viewer on a 3D file, or on a sample scene.

Other commands, each with its own --help:
  vitrine render FILE -o OUT.png   draw pictures, with or without a display
  vitrine diff A B                 compare the pictures of two files
  vitrine info FILE                say what a file holds
  vitrine check FILE...            report problems
  vitrine convert IN OUT           write .gltf, .glb or .omesh)";

} // namespace

int runViewer(const QStringList &arguments) {
    const CommandLine line(usage, {materialsOption(), {"version", "print the version"}}, arguments);
    if (line.has("version")) {
        print("vitrine " + QCoreApplication::applicationVersion());
        return exitDone;
    }
    const QString file = line.files(0, 1).value(0, "qrc:/vitrine/sample/showcase.yaml");
    initialize();
    if (isHeadless())
        throw UsageError{"there is no display for a window; \"vitrine render FILE -o OUT.png\" needs none"};

    const auto application = startGraphics();
    loadShippedMaterials();
    QQmlApplicationEngine engine;
    if (!Viewer::openWindow(engine, toUrl(toPath(file)), line.texts("materials")))
        return exitBadInput;
    return QCoreApplication::exec();
}

} // namespace Vitrine::App

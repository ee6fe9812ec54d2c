#include "Commands.h"
#include "Rewriting.h"

#include <Vitrine/Export.h>

namespace Vitrine::App {

int runConvert(const QStringList &arguments) {
    const CommandLine line("vitrine convert IN OUT [OPTION...]\n\n"
                           "OUT is a .gltf, .glb or .omesh. Warnings say what it cannot hold.",
                           rewritingOptions(), arguments);
    const QStringList files = line.files(2, 2);
    checkModelPath(files[1], exportExtensions());
    const auto application = startCore();

    const std::optional<Asset> source = readForRewriting(line, files[0]);
    if (!source || !report(exportAsset(*source, files[1]).diagnostics))
        return exitBadInput;
    writeDepfile(line, *source, files[1]);
    return exitDone;
}

} // namespace Vitrine::App

#include "Commands.h"

#include <Vitrine/Export.h>
#include <Vitrine/Import.h>
#include <Vitrine/Pose.h>

#include <QFileInfo>

namespace Vitrine::App {
namespace {

/// The turn goes into a new root, where no animation undoes it.
void standUpright(Asset &asset) {
    const std::vector<int> parents = asset.parents();
    Node root{"Z up", Transform::fromMatrix(zUpToYUp())};
    for (const int node : asset.nodesOfScene(asset.defaultScene)) {
        if (parents[node] < 0)
            root.children.push_back(node);
    }
    asset.scenes = {{{}, {int(asset.nodes.size())}}};
    asset.defaultScene = 0;
    asset.nodes.push_back(std::move(root));
}

} // namespace

int runConvert(const QStringList &arguments) {
    const CommandLine line("vitrine convert IN OUT [OPTION...]\n\n"
                           "OUT is a .gltf, .glb or .omesh. Warnings say what it cannot hold.",
                           {{"up", "the up axis of a file that does not say; default y", "y|z"}}, arguments);
    const QStringList files = line.files(2, 2);
    const bool zUp = line.choice("up", {"y", "z"}) == 1;
    if (!exportExtensions().contains(QFileInfo(files[1]).suffix().toLower()))
        throw UsageError{QString("cannot write \"%1\": the name must end in one of .%2")
                             .arg(files[1], exportExtensions().join(", ."))};
    const auto application = startCore();

    ImportResult source = importAsset(files[0]);
    if (!report(source.diagnostics))
        return exitBadInput;
    if (zUp && source.asset->upAxisKnown)
        report({{Severity::Warning, {files[0]}, "--up is ignored: the file says which way is up"}});
    else if (zUp)
        standUpright(*source.asset);
    return report(exportAsset(*source.asset, files[1]).diagnostics) ? exitDone : exitBadInput;
}

} // namespace Vitrine::App

#include "Sections.h"
#include "Table.h"

#include <Vitrine/Import.h>

#include <assimp/Importer.hpp>

using namespace Vitrine;

namespace {

void readWithVitrine(const QString &file) {
    if (!importAsset(file).asset)
        qFatal("cannot import %s", qPrintable(file));
}

void readWithAssimp(const QString &file) {
    if (!Assimp::Importer().ReadFile(file.toStdString(), 0))
        qFatal("assimp cannot read %s", qPrintable(file));
}

} // namespace

void compareImports(const Bench &bench) {
    for (const QString name : {"dense.glb", "nodes.glb"}) {
        const QString file = bench.workloads.file(name);
        const auto read = [&] { readWithVitrine(file); };
        const auto [ours, theirs] =
            bench.peers ? mediansOf(25, read, [&] { readWithAssimp(file); }) : std::pair(medianOf(25, read), Cost());
        printRow("Import, " + name, ours, "assimp", theirs);
    }
    const QString omesh = bench.workloads.file("dense.omesh");
    printRow("Import, dense.omesh", medianOf(9, [&] { readWithVitrine(omesh); }), "jq empty",
             bench.peers ? programCost(3, {"jq", "empty", omesh}) : Cost());
}

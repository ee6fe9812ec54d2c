#include "Workloads.h"

#include "Models.h"
#include "ScanFiles.h"

#include <Vitrine/Export.h>

#include <QDir>

using namespace Vitrine;

namespace {

Asset modelNamed(const QString &name, int scale) {
    if (name == "small.glb")
        return gridOf({.segments = 128, .rows = 64, .imageSide = 1024});
    if (name == "dense.glb")
        return gridOf({.segments = 1000 * scale, .rows = 1000});
    if (name == "dense.omesh")
        return gridOf({.segments = 1000 * scale, .rows = 500});
    if (name == "nodes.glb")
        return sharedMeshes(20'000 * scale);
    if (name == "parts.glb")
        return separateMeshes(5'000 * scale);
    if (const int count = 24 * scale; name == "textures.glb")
        return gridOf(
            {.nodes = count, .meshes = count, .materials = count, .segments = 32, .rows = 16, .imageSide = 2048});
    qFatal("there is no workload %s", qPrintable(name));
}

} // namespace

QString Workloads::file(const QString &name) const {
    if (const QDir given(givenFolder); !givenFolder.isEmpty() && given.exists(name))
        return given.filePath(name);
    if (name.startsWith("scan.") && !QFile::exists(name))
        writeScan(name, modelNamed("dense.glb", scale).meshes.front().geometries.front());
    return QFile::exists(name) ? QDir().absoluteFilePath(name) : writeModel(name, modelNamed(name, scale));
}

QString writeModel(const QString &name, const Asset &asset) {
    QString path = QDir().absoluteFilePath(name);
    if (const ExportResult result = exportAsset(asset, path); result.files.isEmpty())
        qFatal("%s", qPrintable(toText(result.diagnostics)));
    return path;
}

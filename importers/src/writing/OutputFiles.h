#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace Vitrine::Writing {

struct OutputFile {
    QString path;
    QByteArray content;
};

/// Writes all files beside their places, and only then renames them, in their order. Throws InputError.
void writeTogether(const std::vector<OutputFile> &files);

/// How the `.omesh` or `.omat` at `from` names `file`: from the Binaries folder of the game that it is in.
[[nodiscard]] QString pathFromBinaries(const QString &from, const QString &file);
/// How the `.gltf` at `from` names `file`.
[[nodiscard]] QString relativeUri(const QString &from, const QString &file);

} // namespace Vitrine::Writing

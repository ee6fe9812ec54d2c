#pragma once

#include <Vitrine/Api.h>

#include <QStringList>

#include <vector>

namespace Vitrine::Writing {

struct OutputFile {
    QString path;
    QByteArray content;
};

/// Writes all files beside their places, and only then renames them, in their order. A device or a pipe is written
/// directly. Throws InputError with the system's reason.
VITRINE_API void writeTogether(const std::vector<OutputFile> &files);

/// Whether the file exists and is one of the others, under whatever name.
[[nodiscard]] VITRINE_API bool isAmong(const QString &path, const QStringList &others);
/// Throws InputError if writing `path` would change one of the files that a model was read from.
VITRINE_API void refuseToOverwrite(const QString &path, const QStringList &sources);

/// What a build tool reads as a depfile.
[[nodiscard]] VITRINE_API QByteArray makefileRule(const QString &target, const QStringList &prerequisites);

} // namespace Vitrine::Writing

#pragma once

#include "CommandLine.h"

#include <Vitrine/Asset.h>

/// What `convert` and `optimize` share.
namespace Vitrine::App {

[[nodiscard]] QList<QCommandLineOption> rewritingOptions();
/// Throws UsageError unless the name ends in one of the extensions.
void checkModelPath(const QString &path, const QStringList &extensions);
/// Empty, having said why, if it cannot be read.
[[nodiscard]] std::optional<Asset> readForRewriting(const CommandLine &line, const QString &path);
/// If the command line asks for one.
void writeDepfile(const CommandLine &line, const Asset &source, const QString &output);

} // namespace Vitrine::App

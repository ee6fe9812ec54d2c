#pragma once

#include "CommandLine.h"

#include <Vitrine/Look.h>

namespace Vitrine::App {

/// In the order of Look::View.
[[nodiscard]] QStringList viewNames();

/// Those that the viewer takes too.
[[nodiscard]] QList<QCommandLineOption> effectOptions();
/// The members of Look that they set, by name.
[[nodiscard]] QVariantMap readEffects(const CommandLine &line);

[[nodiscard]] QList<QCommandLineOption> lookOptions();
[[nodiscard]] Look readLook(const CommandLine &line);

} // namespace Vitrine::App

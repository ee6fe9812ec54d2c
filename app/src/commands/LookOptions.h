#pragma once

#include "CommandLine.h"

#include <Vitrine/Look.h>

namespace Vitrine::App {

[[nodiscard]] QList<QCommandLineOption> lookOptions();
[[nodiscard]] Look readLook(const CommandLine &line);

} // namespace Vitrine::App

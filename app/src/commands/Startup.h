#pragma once

#include "CommandLine.h"

#include <memory>

namespace Vitrine::App {

/// An application object for a command that draws nothing.
[[nodiscard]] std::unique_ptr<QCoreApplication> startCore();
enum class Window { None, IfPossible, Needed };
/// `--api`, which startGraphics() reads.
[[nodiscard]] QCommandLineOption apiOption();
/// An application object with OpenGL. Throws InputError if there is no OpenGL.
[[nodiscard]] std::unique_ptr<QCoreApplication> startGraphics(const CommandLine &line, Window window);

} // namespace Vitrine::App

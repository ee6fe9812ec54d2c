#pragma once

#include <MaterialGen/GeneratedText.h>

namespace Vitrine {

enum class Overwrite { Nothing, GeneratedFiles, Anything };

/// Writes the files whose content differs, under `folder`. If one cannot be written, or may not be overwritten,
/// none is changed. Throws InputError.
void writeOutputFiles(const QString &folder, const OutputFiles &files, Overwrite overwrite);

} // namespace Vitrine

#pragma once

#include "writing/OutputFiles.h"

#include <Importers/Packing.h>

namespace Vitrine::Export {

/// What an export makes, before any of it is written.
struct Output {
    QString path;
    std::vector<Writing::OutputFile> files;
    Diagnostics warnings;

    /// Adds a file whose name is that of `path`, with `ending` for its extension, and returns its path.
    QString addBeside(const QString &ending, QByteArray content);
    /// The same cause is listed once.
    void warn(const QString &cause);
};

/// Each throws InputError.
void writeGltf(Asset asset, Output &output, bool binary, const Packing *packing);
void writeOmesh(Asset asset, Output &output);

/// Gives each material that has another shading the PBR values that come closest, and adjusts the lights to them.
void approximateWithPbr(Asset &asset, Output &output);

/// From linear light to the values that an 8-bit picture holds.
[[nodiscard]] inline glm::vec3 toDisplay(const glm::vec3 &color) {
    return glm::pow(glm::clamp(color, 0.0F, 1.0F), glm::vec3(1 / 2.2F));
}

} // namespace Vitrine::Export

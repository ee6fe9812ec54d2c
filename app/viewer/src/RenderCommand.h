#pragma once

#include <Vitrine/AssetView.h>

namespace Vitrine::Viewer {

/// A line for a POSIX shell that draws the view's file from its camera, in its pose and with its look.
[[nodiscard]] QString renderCommand(const AssetView &view, const QSize &size, const QStringList &materialFolders);

} // namespace Vitrine::Viewer

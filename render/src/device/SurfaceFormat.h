#pragma once

namespace Vitrine {

/// Fills in what the host has left unset in the default QSurfaceFormat. Before the platform is loaded, the API and
/// version are a guess, which a later call replaces by the best that the driver has.
void completeSurfaceFormat();

} // namespace Vitrine

#pragma once

#include <Vitrine/Look.h>

#include <QImage>

#include <functional>

namespace Vitrine::App {

/// The look of a quick picture of the model alone: on a clear background, with no anti-aliasing and no effects.
[[nodiscard]] Look glanceLook(Look look);
/// The size of such a picture, for one of this shape.
[[nodiscard]] QSize glanceSize(const QSize &picture);

/// The stops that bring the model's mean light to a quarter of white. `draw` gives a small picture in a look.
[[nodiscard]] double measureExposure(Look look, const std::function<QImage(const Look &)> &draw);

} // namespace Vitrine::App

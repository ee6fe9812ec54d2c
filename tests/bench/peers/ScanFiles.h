#pragma once

#include <Vitrine/Geometry.h>

/// The positions and triangles as a binary `.ply` or `.stl`, or an `.obj`, by the name.
void writeScan(const QString &name, const Vitrine::Geometry &geometry);

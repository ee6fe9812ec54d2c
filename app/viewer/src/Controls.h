#pragma once

#include "Field.h"

#include <limits>

namespace Vitrine::Viewer {

/// How the material panel offers one field.
struct Control {
    /// `Bytes` is `Display` in the 256 steps that hexadecimal text can spell.
    enum class Color { None, Linear, Display, Bytes };

    Field field;
    QString label;
    QString group; ///< Empty for the controls that are always shown.
    QString doc;
    Value fallback; ///< When the material has no value. It also gives the type.
    Color color = Color::None;
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    bool clamps = false; ///< Else the range is only the slider's.
};

/// The controls that the material's own types call for. Those of a group follow each other.
[[nodiscard]] std::vector<Control> controlsOf(const Material &material, int index);
/// "PBR", the name of a custom type, and so on.
[[nodiscard]] QString shadingName(const Material &material);

} // namespace Vitrine::Viewer

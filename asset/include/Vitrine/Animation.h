#pragma once

#include <Vitrine/Api.h>

#include <QString>

#include <span>
#include <variant>
#include <vector>

namespace Vitrine {

struct VITRINE_API NodeTarget {
    /// A rotation is x, y, z, w. `Visible` is on for any number but 0.
    enum class Property { Translation, Rotation, Scale, MorphWeights, Extra, Visible, MorphWeight };
    int node = 0;
    Property property = Property::Translation;
    QString extra{};     ///< For `Extra`, its key in Node::extras.
    int morphTarget = 0; ///< For `MorphWeight`, which of them.
};

struct VITRINE_API MaterialTarget {
    enum class Part { Value, AlphaCutoff, TextureOffset, TextureRotation, TextureScale };
    int material = 0;
    QString name; ///< Of the value or the texture.
    Part part = Part::Value;
    bool custom = false; ///< The name is one of CustomShading::properties.
};

struct VITRINE_API LightTarget {
    enum class Property { Color, Intensity, Range, InnerConeAngle, OuterConeAngle };
    int light = 0;
    Property property = Property::Color;
};

struct VITRINE_API CameraTarget {
    enum class Property { VerticalFov, AspectRatio, HalfWidth, HalfHeight, NearPlane, FarPlane };
    int camera = 0;
    Property property = Property::VerticalFov;
};

enum class Interpolation { Step, Linear, CubicSpline };

/// What a channel does outside the range of its own keys.
enum class Extrapolation { Clamp, Repeat };

struct VITRINE_API Channel {
    std::variant<NodeTarget, MaterialTarget, LightTarget, CameraTarget> target;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times;  ///< Seconds; at least one, and never falling.
    std::vector<float> values; ///< width() numbers a key; for a spline, in-tangent, value and out-tangent in turn.
    Extrapolation before = Extrapolation::Clamp;
    Extrapolation after = Extrapolation::Clamp;

    /// How many numbers one value has.
    [[nodiscard]] size_t width() const;
    /// Writes width() numbers. Rotations take the shortest way, and come out with unit length.
    void sample(double seconds, std::span<float> out) const;
};

struct VITRINE_API Animation {
    QString name;
    std::vector<Channel> channels;

    /// The time of the last key, in seconds.
    [[nodiscard]] double duration() const;
};

} // namespace Vitrine

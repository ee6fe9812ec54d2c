#pragma once

#include <Vitrine/AbstractPostProcessingEffect.h>
#include <Vitrine/Look.h>

namespace Vitrine {

/// An effect as a value. The files of render/src/passes/effects say which values each kind has.
struct VITRINE_API EffectStep {
    enum class Kind { AmbientOcclusion, Bloom, Blur, DepthOfField, Mask, Threshold, ToneMapping, Custom };

    /// What decides its passes.
    struct Shape {
        Kind kind = Kind::Custom;
        std::shared_ptr<const MaterialDescription> description{};
        bool hasGivenTime = false; ///< The value `time` stands in for Qt3D's clock.

        bool operator==(const Shape &) const = default;
    };

    /// By the value of Kuesa's `toneMappingAlgorithm`.
    static constexpr std::array kuesaCurves{Look::None, Look::Reinhard, Look::Aces, Look::Uncharted};

    explicit EffectStep(Kind kind, QVariantMap values = {}) : values(std::move(values)) { shape.kind = kind; }

    Shape shape;
    QVariantMap values;

    [[nodiscard]] static const EffectStep &of(const AbstractPostProcessingEffect &effect);
    /// With the description's defaults.
    [[nodiscard]] static EffectStep of(const MaterialDescription &description);

    /// A value, kept within limits. One that is not a number is `least`.
    [[nodiscard]] float number(const QString &name, float least, float most) const {
        const float value = values.value(name).toFloat();
        return value > least ? std::min(value, most) : least;
    }
};

} // namespace Vitrine

#pragma once

#include <Vitrine/AbstractPostProcessingEffect.h>

#include <Qt3DRender/QAbstractTexture>
#include <QtQml/qqmlregistration.h>

namespace Vitrine::Kuesa {

/// Spreads a share of the bright light over its surroundings. The sum of the light stays the same, and the glow looks
/// the same at any size.
class VITRINE_API BloomEffect : public Vitrine::AbstractPostProcessingEffect {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(float threshold READ threshold WRITE setThreshold NOTIFY thresholdChanged)
    Q_PROPERTY(int blurPassCount READ blurPassCount WRITE setBlurPassCount NOTIFY blurPassCountChanged)
    Q_PROPERTY(float intensity READ intensity WRITE setIntensity NOTIFY intensityChanged)

public:
    explicit BloomEffect(Qt3DCore::QNode *parent = nullptr);

    /// In linear light, where white is 1. What is above it glows.
    [[nodiscard]] float threshold() const { return propertyValue("threshold").value<float>(); }
    void setThreshold(float value) { setPropertyValue("threshold", value); }
    /// A count: more reach further, at the same cost.
    [[nodiscard]] int blurPassCount() const { return propertyValue("blurPassCount").value<int>(); }
    void setBlurPassCount(int value) { setPropertyValue("blurPassCount", value); }
    /// A factor; 1 is a normal glow.
    [[nodiscard]] float intensity() const { return propertyValue("intensity").value<float>(); }
    void setIntensity(float value) { setPropertyValue("intensity", value); }

signals:
    void thresholdChanged();
    void blurPassCountChanged();
    void intensityChanged();
};

/// Blurs the whole picture, the same at any size.
class VITRINE_API GaussianBlurEffect : public Vitrine::AbstractPostProcessingEffect {
    Q_OBJECT
    QML_NAMED_ELEMENT(BlurEffect)
    Q_PROPERTY(int blurPassCount READ blurPassCount WRITE setBlurPassCount NOTIFY blurPassCountChanged)

public:
    explicit GaussianBlurEffect(Qt3DCore::QNode *parent = nullptr);

    /// A count: four times as many blur twice as wide, at less cost.
    [[nodiscard]] int blurPassCount() const { return propertyValue("blurPassCount").value<int>(); }
    void setBlurPassCount(int value) { setPropertyValue("blurPassCount", value); }

signals:
    void blurPassCountChanged();
};

/// Blurs what is nearer or further than a distance.
class VITRINE_API DepthOfFieldEffect : public Vitrine::AbstractPostProcessingEffect {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(float focusDistance READ focusDistance WRITE setFocusDistance NOTIFY focusDistanceChanged)
    Q_PROPERTY(float focusRange READ focusRange WRITE setFocusRange NOTIFY focusRangeChanged)
    Q_PROPERTY(float radius READ radius WRITE setRadius NOTIFY radiusChanged)

public:
    explicit DepthOfFieldEffect(Qt3DCore::QNode *parent = nullptr);

    /// From the camera to what is sharp, in scene units.
    [[nodiscard]] float focusDistance() const { return propertyValue("focusDistance").value<float>(); }
    void setFocusDistance(float value) { setPropertyValue("focusDistance", value); }
    /// How far from there the blur is at its widest, in scene units.
    [[nodiscard]] float focusRange() const { return propertyValue("focusRange").value<float>(); }
    void setFocusRange(float value) { setPropertyValue("focusRange", value); }
    /// Of the widest blur, in pixels of a picture of 1080 rows. At most 100.
    [[nodiscard]] float radius() const { return propertyValue("radius").value<float>(); }
    void setRadius(float value) { setPropertyValue("radius", value); }

signals:
    void focusDistanceChanged();
    void focusRangeChanged();
    void radiusChanged();
};

/// Turns black all that is not brighter than a threshold.
class VITRINE_API ThresholdEffect : public Vitrine::AbstractPostProcessingEffect {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(float threshold READ threshold WRITE setThreshold NOTIFY thresholdChanged)

public:
    explicit ThresholdEffect(Qt3DCore::QNode *parent = nullptr);

    /// A luminance in linear light, where white is 1.
    [[nodiscard]] float threshold() const { return propertyValue("threshold").value<float>(); }
    void setThreshold(float value) { setPropertyValue("threshold", value); }

signals:
    void thresholdChanged();
};

/// Makes the picture as opaque as a texture that is stretched over it.
class VITRINE_API OpacityMask : public Vitrine::AbstractPostProcessingEffect {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Qt3DRender::QAbstractTexture *mask READ mask WRITE setMask NOTIFY maskChanged)
    Q_PROPERTY(
        bool premultipliedAlpha READ premultipliedAlpha WRITE setPremultipliedAlpha NOTIFY premultipliedAlphaChanged)

public:
    explicit OpacityMask(Qt3DCore::QNode *parent = nullptr);

    /// Only its alpha counts.
    [[nodiscard]] Qt3DRender::QAbstractTexture *mask() const {
        return propertyValue("mask").value<Qt3DRender::QAbstractTexture *>();
    }
    void setMask(Qt3DRender::QAbstractTexture *value) { setPropertyValue("mask", QVariant::fromValue(value)); }
    /// A hint: the picture always blends rightly with what is under it.
    [[nodiscard]] bool premultipliedAlpha() const { return propertyValue("premultipliedAlpha").value<bool>(); }
    void setPremultipliedAlpha(bool value) { setPropertyValue("premultipliedAlpha", value); }

signals:
    void maskChanged();
    void premultipliedAlphaChanged();
};

/// Takes the place of the view's own tone mapping, so that the effects after it work on display values.
class VITRINE_API ToneMappingAndGammaCorrectionEffect : public Vitrine::AbstractPostProcessingEffect {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(float exposure READ exposure WRITE setExposure NOTIFY exposureChanged)
    Q_PROPERTY(float gamma READ gamma WRITE setGamma NOTIFY gammaChanged)
    Q_PROPERTY(ToneMapping toneMappingAlgorithm READ toneMappingAlgorithm WRITE setToneMappingAlgorithm NOTIFY
                   toneMappingAlgorithmChanged)

public:
    enum ToneMapping { None, Reinhard, Filmic, Uncharted };
    Q_ENUM(ToneMapping)

    explicit ToneMappingAndGammaCorrectionEffect(Qt3DCore::QNode *parent = nullptr);

    /// In stops.
    [[nodiscard]] float exposure() const { return propertyValue("exposure").value<float>(); }
    void setExposure(float value) { setPropertyValue("exposure", value); }
    /// An exponent.
    [[nodiscard]] float gamma() const { return propertyValue("gamma").value<float>(); }
    void setGamma(float value) { setPropertyValue("gamma", value); }
    /// `Filmic` is the ACES curve.
    [[nodiscard]] ToneMapping toneMappingAlgorithm() const {
        return ToneMapping(propertyValue("toneMappingAlgorithm").toInt());
    }
    void setToneMappingAlgorithm(ToneMapping value) { setPropertyValue("toneMappingAlgorithm", int(value)); }

signals:
    void exposureChanged();
    void gammaChanged();
    void toneMappingAlgorithmChanged();
};

/// Shades creases, and where things meet. Kuesa has no such effect.
class VITRINE_API AmbientOcclusionEffect : public Vitrine::AbstractPostProcessingEffect {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(float intensity READ intensity WRITE setIntensity NOTIFY intensityChanged)
    Q_PROPERTY(float radius READ radius WRITE setRadius NOTIFY radiusChanged)

public:
    explicit AmbientOcclusionEffect(Qt3DCore::QNode *parent = nullptr);

    /// A factor; 1 is normal.
    [[nodiscard]] float intensity() const { return propertyValue("intensity").value<float>(); }
    void setIntensity(float value) { setPropertyValue("intensity", value); }
    /// How far a thing shades another, in scene units. 0 fits it to the files.
    [[nodiscard]] float radius() const { return propertyValue("radius").value<float>(); }
    void setRadius(float value) { setPropertyValue("radius", value); }

signals:
    void intensityChanged();
    void radiusChanged();
};

} // namespace Vitrine::Kuesa

#include <Vitrine/Kuesa/PostProcessingEffects.h>

#include <Render/EffectStep.h>

namespace Vitrine::Kuesa {

using Kind = EffectStep::Kind;

BloomEffect::BloomEffect(QNode *parent)
    : AbstractPostProcessingEffect(
          EffectStep(Kind::Bloom, {{"threshold", 1.0F}, {"blurPassCount", 8}, {"intensity", 1.0F}}), parent) {}

GaussianBlurEffect::GaussianBlurEffect(QNode *parent)
    : AbstractPostProcessingEffect(EffectStep(Kind::Blur, {{"blurPassCount", 8}}), parent) {}

DepthOfFieldEffect::DepthOfFieldEffect(QNode *parent)
    : AbstractPostProcessingEffect(
          EffectStep(Kind::DepthOfField, {{"focusDistance", 8.0F}, {"focusRange", 3.0F}, {"radius", 6.0F}}), parent) {}

ThresholdEffect::ThresholdEffect(QNode *parent)
    : AbstractPostProcessingEffect(EffectStep(Kind::Threshold, {{"threshold", 1.0F}}), parent) {}

OpacityMask::OpacityMask(QNode *parent)
    : AbstractPostProcessingEffect(
          EffectStep(Kind::Mask, {{"mask", QVariant::fromValue<Qt3DRender::QAbstractTexture *>(nullptr)},
                                  {"premultipliedAlpha", false}}),
          parent) {}

ToneMappingAndGammaCorrectionEffect::ToneMappingAndGammaCorrectionEffect(QNode *parent)
    : AbstractPostProcessingEffect(
          EffectStep(Kind::ToneMapping, {{"exposure", 0.0F}, {"gamma", 2.2F}, {"toneMappingAlgorithm", int(None)}}),
          parent) {}

AmbientOcclusionEffect::AmbientOcclusionEffect(QNode *parent)
    : AbstractPostProcessingEffect(EffectStep(Kind::AmbientOcclusion, {{"intensity", 1.0F}, {"radius", 0.0F}}),
                                   parent) {}

} // namespace Vitrine::Kuesa

#include "ViewEffects.h"

#include <Glsl/GlslTokens.h>
#include <Render/NodeTree.h>
#include <Render/ShownAsset.h>

#include <QFileInfo>
#include <Qt3DRender/QAbstractTexture>

namespace Vitrine {
namespace {

using Kind = EffectStep::Kind;

std::pair<QDateTime, qint64> stampOf(const QString &path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

std::vector<EffectStep> stepsOf(const Look &look) {
    std::vector<EffectStep> steps;
    if (look.ambientOcclusion > 0)
        steps.emplace_back(Kind::AmbientOcclusion, QVariantMap{{"intensity", look.ambientOcclusion}});
    if (look.focusDistance > 0)
        steps.emplace_back(Kind::DepthOfField,
                           QVariantMap{{"focusDistance", look.focusDistance},
                                       {"aperture", look.aperture > 0 ? look.aperture : look.focusDistance / 20}});
    if (look.bloom > 0)
        steps.emplace_back(Kind::Bloom, QVariantMap{{"intensity", look.bloom},
                                                    {"threshold", 0.5 * std::exp2(-look.exposure)},
                                                    {"blurPassCount", 8}});
    return steps;
}

bool changesNothing(const EffectStep &step) {
    if (step.shape.kind == Kind::Mask) {
        const auto *mask = step.values["mask"].value<Qt3DRender::QAbstractTexture *>();
        return !mask || mask->status() == Qt3DRender::QAbstractTexture::Error;
    }
    return step.shape.kind == Kind::Blur && step.values["blurPassCount"].toInt() < 1;
}

double radiusOfAssets(const RenderScene &scene) {
    Bounds all;
    for (const ShownAsset *asset : scene.assets()) {
        if (isEnabledInTree(&asset->entity()))
            all.add(asset->bounds().rough().transformed(asset->toScene()));
    }
    return all.radius() > 0 ? all.radius() : 1;
}

} // namespace

void ViewEffects::File::refresh(const QString &path) {
    if (!stamps.empty() &&
        std::ranges::all_of(stamps, [](const auto &one) { return stampOf(one.first) == one.second; }))
        return;
    const MaterialDescriptionResult result = readMaterialDescription(path, ShaderChecks::Desktop);
    stamps.clear();
    for (const QString &file : result.files)
        stamps[file] = stampOf(file);
    diagnostics = result.diagnostics;
    if (result.description && result.description->kind == MaterialDescription::Kind::Effect)
        step = EffectStep::of(*result.description);
    else if (result.description)
        diagnostics.push_back({Severity::Error, result.description->place,
                               R"(this describes a material; an effect has "kind": "effect")"});
}

void ViewEffects::update(Look &look, const QList<AbstractPostProcessingEffect *> &nodes, const RenderScene &scene) {
    m_steps.clear();
    m_animated = false;
    std::erase_if(m_files, [&](const auto &entry) { return !look.effects.contains(entry.first); });
    // The debug views show the asset alone.
    if (look.view != Look::Shaded)
        return;
    for (const EffectStep &step : stepsOf(look))
        add(step, look, scene);
    for (const QString &path : std::as_const(look.effects)) {
        File &file = m_files[path];
        file.refresh(path);
        if (file.step)
            add(*file.step, look, scene);
    }
    for (const AbstractPostProcessingEffect *node : nodes) {
        if (node->isEnabled())
            add(EffectStep::of(*node), look, scene);
    }
}

void ViewEffects::add(EffectStep step, Look &look, const RenderScene &scene) {
    if (changesNothing(step))
        return;
    if (step.shape.kind == Kind::AmbientOcclusion && step.number("radius", 0, 1) == 0)
        step.values["radius"] = 0.12 * radiusOfAssets(scene);
    if (step.shape.kind == Kind::ToneMapping) {
        look.toneMapping = EffectStep::kuesaCurves.at(int(step.number("toneMappingAlgorithm", 0, 3)));
        look.exposure = step.values["exposure"].toDouble();
        look.gamma = step.values["gamma"].toDouble();
        // Light is mapped once.
        std::erase_if(m_steps, [](const EffectStep &other) { return other.shape.kind == Kind::ToneMapping; });
    }
    if (const auto &description = step.shape.description; description && !description->property("time")) {
        const QByteArray &code = description->passes.front().shaders.front().code;
        if (code.contains("time") && declaresUniform(code, "time")) {
            const auto given = std::ranges::find_if(
                scene.assets(), [](const ShownAsset *one) { return one->shaderTime().has_value(); });
            step.shape.hasGivenTime = given != scene.assets().end();
            step.values["time"] = float(step.shape.hasGivenTime ? (*given)->shaderTime().value_or(0) : 0);
            m_animated |= !step.shape.hasGivenTime;
        }
    }
    m_steps.push_back(std::move(step));
}

std::vector<EffectStep::Shape> ViewEffects::shapes() const {
    std::vector<EffectStep::Shape> all;
    std::ranges::transform(m_steps, std::back_inserter(all), &EffectStep::shape);
    return all;
}

Diagnostics ViewEffects::diagnostics() const {
    Diagnostics all;
    for (const auto &[path, file] : m_files)
        all.insert(all.end(), file.diagnostics.begin(), file.diagnostics.end());
    return all;
}

} // namespace Vitrine

#include "DeviceTechniques.h"

#include "ShaderGraphs.h"
#include "device/Device.h"

#include <Glsl/EsTranslation.h>
#include <MaterialGen/Vocabulary.h>

namespace Vitrine {
namespace {

using ShaderApi = ShaderFormat::Api;

/// Returns why it cannot be done, or nothing.
QString translate(Technique &technique, int version) {
    for (std::vector<StageCode> &stages : technique.passes) {
        if (std::ranges::any_of(stages, graphLacksEs))
            return "a node of its shader graph has no rule for it";
        std::vector<GlslSource> sources;
        sources.reserve(stages.size());
        for (const StageCode &stage : stages)
            sources.push_back({stage.stage, stage.code});
        // Qt3D writes a graph's code in version 300.
        const bool hasGraph = std::ranges::any_of(stages, [](const StageCode &stage) { return stage.code.isEmpty(); });
        const EsProgram program = translateForEs(sources, hasGraph ? 300 : version);
        if (!program.failure.isEmpty())
            return program.failure;
        for (size_t index = 0; index < stages.size(); ++index)
            stages[index].code = program.sources[index].code;
    }
    technique.format = {ShaderApi::OpenGLES, 3, 0};
    return {};
}

void fitToEs(DeviceTechniques &all, const Device &device) {
    const ShaderFormat own{ShaderApi::OpenGLES, device.version.first, device.version.second};
    std::vector<Technique> candidates;
    for (const Technique &technique : all.techniques) {
        if (technique.format.api == ShaderApi::OpenGL)
            candidates.push_back(technique);
        else if (technique.format.api == ShaderApi::OpenGLES && technique.format <= own)
            candidates.insert(candidates.begin(), technique);
    }
    all.techniques.clear();
    for (Technique &candidate : candidates) {
        const QString failure = translate(candidate, device.esShaderVersion());
        all.lack = failure.isEmpty() ? QString() : "cannot be translated for OpenGL ES (" + failure + ')';
        if (failure.isEmpty())
            return all.techniques.push_back(std::move(candidate));
    }
}

bool blendsTwoSources(const MaterialPass &pass) {
    using enum MaterialBlending::Factor;
    const MaterialBlending &blending = pass.blending;
    return std::ranges::any_of(
        std::array{blending.sourceRgb, blending.sourceAlpha, blending.destinationRgb, blending.destinationAlpha},
        [](auto factor) { return factor == Source1Alpha || factor == Source1Color || factor >= OneMinusSource1Alpha; });
}

} // namespace

DeviceTechniques deviceTechniques(const MaterialDescription &description) {
    const Device &device = Device::get();
    DeviceTechniques all{assembleTechniques(description)};
    if (device.es) {
        fitToEs(all, device);
    } else if (!all.techniques.empty()) {
        const ShaderFormat &oldest = all.techniques.front().format;
        if (device.version < std::pair(oldest.majorVersion, oldest.minorVersion))
            all.lack = "needs " + toText(oldest);
    }
    if (!device.dualSourceBlending && std::ranges::any_of(description.passes, blendsTwoSources))
        all.lack = "needs dual-source blending";
    return all;
}

} // namespace Vitrine

#include <MaterialGen/Techniques.h>

#include <Glsl/GlslConversion.h>
#include <MaterialGen/LitShaders.h>
#include <Vitrine/Files.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace Vitrine {
namespace {

using Api = ShaderFormat::Api;
using Shaders = std::vector<const MaterialShader *>;

constexpr ShaderFormat desktopBaseline{Api::OpenGL, 3, 3};

bool isLegacy(const std::optional<ShaderFormat> &format) {
    return format && format->api != Api::RHI && format->majorVersion < 3;
}

/// The stage's shader of the highest version that `target` runs.
const MaterialShader *nativeShader(const MaterialPass &pass, ShaderStage stage, const ShaderFormat &target) {
    const MaterialShader *best = nullptr;
    for (const MaterialShader &shader : pass.shaders) {
        if (shader.stage == stage && shader.format && shader.format->api == target.api && *shader.format <= target &&
            (!best || *best->format < *shader.format))
            best = &shader;
    }
    return best;
}

const MaterialShader *shaderFor(const MaterialPass &pass, ShaderStage stage, const ShaderFormat &target) {
    const MaterialShader *native = nativeShader(pass, stage, target);
    if ((native && !isLegacy(native->format)) || isLegacy(target) || target.api == Api::RHI)
        return native;
    const auto portable = std::ranges::find_if(
        pass.shaders, [&](const MaterialShader &shader) { return shader.stage == stage && !shader.format; });
    return portable == pass.shaders.end() ? native : &*portable;
}

/// Whether the pass has a stage that `target` lacks, and that is meant to go with this very fragment shader.
bool lacksStage(const MaterialPass &pass, const Shaders &chosen, const ShaderFormat &target) {
    return std::ranges::any_of(pass.shaders, [&](const MaterialShader &shader) {
        const bool isLeftOut = std::ranges::count(chosen, shader.stage, &MaterialShader::stage) == 0;
        const ShaderFormat needed = shader.format.value_or(ShaderFormat{target.api, 3, 0});
        return isLeftOut && needed.api == target.api && target < needed &&
               shaderFor(pass, ShaderStage::Fragment, needed) == chosen.back();
    });
}

/// The pass's shaders for `target`, by stage; none if it cannot be drawn there.
Shaders chooseShaders(const MaterialPass &pass, const ShaderFormat &target) {
    const bool borrowsFromEs = target.api == Api::OpenGL && !shaderFor(pass, ShaderStage::Fragment, target);
    Shaders chosen;
    for (const ShaderStage stage : {ShaderStage::Vertex, ShaderStage::Geometry, ShaderStage::Fragment}) {
        const MaterialShader *shader = shaderFor(pass, stage, target);
        if (!shader && borrowsFromEs)
            shader = nativeShader(pass, stage, {Api::OpenGLES, 3, 2});
        if (shader)
            chosen.push_back(shader);
    }
    if (chosen.empty() || chosen.back()->stage != ShaderStage::Fragment || lacksStage(pass, chosen, target))
        return {};
    return chosen;
}

/// What the code is written in. Without a #version it is what its format implies.
GlslVersion versionOf(const StageCode &stage) {
    if (const GlslVersion declared = declaredVersion(stage.code); declared.number != 0)
        return declared;
    if (!stage.source->format)
        return {330};
    return stage.source->format->api == Api::OpenGLES ? GlslVersion{100, true} : GlslVersion{110};
}

GlslVersion desktopVersion(GlslVersion written) {
    if (written.es && written.number > 300)
        return {written.number == 310 ? 430 : 450};
    return written.es || written.isLegacy() ? GlslVersion{330} : written;
}

/// OpenGL ES links only shaders of one version.
GlslVersion esVersion(const std::vector<StageCode> &stages, const ShaderFormat &target) {
    int number = 100;
    for (const StageCode &stage : stages) {
        const GlslVersion written = stage.code.isEmpty() ? GlslVersion() : versionOf(stage);
        const int formatsOwn = isLegacy(target) ? 100 : target.majorVersion * 100 + target.minorVersion * 10;
        number = std::max(number, written.es ? written.number : formatsOwn);
    }
    return {number, true};
}

QByteArray defaultVertexShader(Api api, bool isEffect) {
    static const Bytes effect = readFile(":/vitrine/materialgen/effect.vert");
    static const Bytes gl = readFile(":/vitrine/materialgen/default.vert");
    static const Bytes rhi = readFile(":/vitrine/materialgen/default-rhi.vert");
    return (isEffect ? effect : (api == Api::RHI ? rhi : gl)).rawArray();
}

/// Declares what an effect can read, after the lines that must come first.
void addEffectInputs(StageCode &stage) {
    static const Bytes inputs = readFile(":/vitrine/materialgen/effect-inputs.glsl");
    QByteArrayList lines = stage.code.split('\n');
    const auto last = std::find_if(lines.rbegin(), lines.rend(), [](const QByteArray &line) {
        return line.trimmed().startsWith('#') && (line.contains("version") || line.contains("extension"));
    });
    const qsizetype at = lines.rend() - last;
    if (stage.sourceLines.empty()) {
        stage.sourceLines.resize(lines.size());
        std::iota(stage.sourceLines.begin(), stage.sourceLines.end(), 0);
    }
    stage.sourceLines.insert(stage.sourceLines.begin() + at, inputs.rawArray().count('\n') + 1, 0);
    lines.insert(at, inputs.rawArray());
    stage.code = lines.join('\n');
}

/// A program that only calls the surface's functions. A renderer makes its own of surfaceCode().
std::vector<StageCode> surfaceStages(const MaterialDescription &description, const MaterialShader &surface) {
    std::vector<StageCode> stages{surfaceCode(description, surface, ShaderStage::Vertex),
                                  surfaceCode(description, surface, ShaderStage::Fragment)};
    const auto addMain = [&](StageCode &stage, const QByteArray &entry, const QByteArray &main) {
        stage.code += main;
        stage.sourceLines.push_back(std::max(lineOfWords(surface.code, entry + '(') - 1, 0));
    };
    addMain(stages[0], "vertex", movesVertices(surface) ? "void main() { Vertex v; vertex(v); }" : "void main() {}");
    addMain(stages[1], "surface", "void main() { Surface s; surface(s); }");
    return stages;
}

std::vector<StageCode> wholeStages(const Shaders &shaders, Api api, bool isEffect) {
    static const QByteArray darkness =
        join(tokenize(readFile(":/vitrine/materialgen/no-lighting.glsl").rawArray(), GlslComments::TurnIntoSpaces))
            .simplified();
    std::vector<StageCode> stages;
    if (shaders.front()->stage != ShaderStage::Vertex)
        stages.push_back({ShaderStage::Vertex, nullptr, defaultVertexShader(api, isEffect)});
    for (const MaterialShader *shader : shaders)
        stages.push_back({shader->stage, shader, withLighting(shader->code, darkness)});
    return stages;
}

std::vector<StageCode> assemblePass(const MaterialDescription &description, const Shaders &shaders,
                                    const ShaderFormat &target) {
    const bool isEffect = description.kind == MaterialDescription::Kind::Effect;
    std::vector<StageCode> stages = shaders.front()->isSurface ? surfaceStages(description, *shaders.front())
                                                               : wholeStages(shaders, target.api, isEffect);
    if (target.api == Api::RHI)
        return stages;

    const GlslVersion es = target.api == Api::OpenGLES ? esVersion(stages, target) : GlslVersion();
    for (StageCode &stage : stages) {
        // A #version that makes no sense is left for the compiler to report.
        if (stage.code.isEmpty() || hasUnreadableVersion(stage.code))
            continue;
        const GlslVersion written = versionOf(stage);
        ConvertedGlsl converted = convertGlsl({stage.stage, stage.code}, written, es.es ? es : desktopVersion(written));
        stage.code = std::move(converted.code);
        for (int &line : converted.sourceLines)
            line = stage.sourceLines.empty() ? line : stage.sourceLines[size_t(line)];
        if (!converted.sourceLines.empty())
            stage.sourceLines = std::move(converted.sourceLines);
    }
    if (isEffect)
        addEffectInputs(stages.back());
    return stages;
}

std::optional<Technique> assembleTechnique(const MaterialDescription &description, const ShaderFormat &target) {
    Technique technique{target};
    for (const MaterialPass &pass : description.passes) {
        const Shaders shaders = chooseShaders(pass, target);
        if (shaders.empty())
            return {};
        technique.passes.push_back(assemblePass(description, shaders, target));
    }
    return technique;
}

std::set<ShaderFormat> targetFormats(const MaterialDescription &description) {
    std::set<ShaderFormat> formats;
    bool hasPortable = false;
    bool hasPortableGeometry = false;
    for (const MaterialPass &pass : description.passes) {
        for (const MaterialShader &shader : pass.shaders) {
            if (shader.format)
                formats.insert(*shader.format);
            hasPortable |= !shader.format;
            hasPortableGeometry |= !shader.format && shader.stage == ShaderStage::Geometry;
        }
    }
    const bool hasDesktop = !formats.empty() && *formats.begin() <= desktopBaseline;
    if (hasPortable || !hasDesktop)
        formats.insert(desktopBaseline);
    if (hasPortable)
        formats.insert({Api::OpenGLES, 3, hasPortableGeometry ? 2 : 0});
    return formats;
}

} // namespace

Place StageCode::placeOfLine(int line) const {
    if (!source)
        return {};
    if (line >= 1 && !sourceLines.empty())
        line = sourceLines[std::min(size_t(line), sourceLines.size()) - 1] + 1;
    return source->placeOfLine(line);
}

std::vector<Technique> assembleTechniques(const MaterialDescription &description) {
    std::vector<Technique> techniques;
    for (const ShaderFormat &format : targetFormats(description)) {
        if (std::optional<Technique> technique = assembleTechnique(description, format))
            techniques.push_back(std::move(*technique));
    }
    return techniques;
}

} // namespace Vitrine

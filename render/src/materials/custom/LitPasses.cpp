#include "LitPasses.h"

#include "DeviceTechniques.h"
#include "ShaderGraphs.h"
#include "device/Device.h"
#include "materials/pbr/PbrDefines.h"
#include "resources/Effects.h"
#include "resources/Shaders.h"

#include <Glsl/GlslGlobals.h>
#include <MaterialGen/LitShaders.h>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

QByteArray ownCode(const MaterialDescription &description, const MaterialShader &surface, ShaderStage stage) {
    return withPrivateNames(surfaceCode(description, surface, stage).code, "own_");
}

MaterialDescription withSceneLighting(MaterialDescription description, const DrawOptions &options) {
    const QByteArray functions = withPrivateNames(
        builtInShader("pbr/lighting.glsl", options.receivesShadows ? QByteArrayList{"SHADOWS"} : QByteArrayList()).code,
        "vitrine_",
        {"sceneLightCount", "sceneLight", "sceneLightShadow", "sceneEnvironment", "sceneEnvironmentShadow"});
    for (MaterialPass &pass : description.passes) {
        for (MaterialShader &shader : pass.shaders)
            shader.code = withLighting(shader.code, functions);
    }
    return description;
}

class LitPassMaker {
public:
    LitPassMaker(const DrawVariant &variant, const Surface &surface, const QParameter *clock)
        : m_variant(variant), m_surface(surface), m_clock(clock) {}

    [[nodiscard]] std::vector<QRenderPass *> passes(const MaterialDescription &description, bool forDepth) const {
        std::optional<Technique> technique;
        std::vector<QRenderPass *> made;
        for (size_t index = 0; index < description.passes.size(); ++index) {
            const MaterialPass &pass = description.passes[index];
            if (surfaceOf(pass)) {
                made.push_back(surfacePass(description, pass, forDepth));
                continue;
            }
            // A whole shader has no channels to show.
            if (m_variant.options.view != Look::Shaded || (forDepth && isBlended(pass, m_surface.opaque)))
                continue;
            technique = technique ? technique : bestTechnique(description);
            if (technique)
                made.push_back(finished(pass, wholeProgram(technique->passes[index], description.type)));
        }
        return made;
    }

private:
    static std::optional<Technique> bestTechnique(const MaterialDescription &description) {
        const Device &device = Device::get();
        std::optional<Technique> best;
        for (const Technique &technique : deviceTechniques(description).techniques) {
            const ShaderFormat &format = technique.format;
            if (device.es || (format.api == ShaderFormat::Api::OpenGL &&
                              std::pair(format.majorVersion, format.minorVersion) <= device.version))
                best = technique;
        }
        return best;
    }

    [[nodiscard]] QShaderProgram *wholeProgram(const std::vector<StageCode> &stages, const QString &type) const {
        QShaderProgram *program = makeCustomProgram(stages, type);
        if (!stages.front().source)
            useVariantVertexShader(program, m_variant);
        chooseGraphLayers(program, m_variant, m_surface.masked);
        return program;
    }

    [[nodiscard]] QRenderPass *surfacePass(const MaterialDescription &description, MaterialPass pass,
                                           bool forDepth) const {
        const MaterialShader &shader = *surfaceOf(pass);
        QByteArrayList defines = inputDefines(m_variant) + valueDefines();
        defines << "OWN_SURFACE"
                << "TEXTURE_UNIFORMS";
        if (mentions(shader, "clearcoat"))
            defines << "CLEARCOAT";
        if (isBlended(pass, m_surface.opaque))
            defines << "BLEND";
        else if (m_surface.masked || (forDepth && mentions(shader, "discard")))
            defines << "MASK";
        if (!forDepth)
            defines << viewDefines(m_variant.options, canBeLit(m_variant));
        if (forDepth || m_variant.options.view != Look::Shaded)
            pass.type = MaterialPass::Type::Opaque;

        ShaderSource vertex = builtInShader("core/default.vert", m_variant.defines + QByteArrayList{"OWN_SURFACE"},
                                            vertexPreamble(description, shader));
        ShaderSource fragment = builtInShader(forDepth ? "pbr/depth.frag" : "pbr/pbr.frag", defines,
                                              ownCode(description, shader, ShaderStage::Fragment));
        const QString file = shader.placeOfLine(1).file;
        vertex.path = fragment.path = file.isEmpty() ? description.type : file;
        return finished(pass, makeProgram(vertex, fragment));
    }

    [[nodiscard]] QRenderPass *finished(const MaterialPass &pass, QShaderProgram *program) const {
        if (m_clock)
            useClock(program, *m_clock);
        return makeCustomPass(pass, program, m_surface);
    }

    const DrawVariant &m_variant;
    const Surface &m_surface;
    const QParameter *m_clock;
};

} // namespace

void addLitTechniques(QEffect *effect, const MaterialDescription &description, const DrawVariant &variant,
                      const Surface &surface, const QParameter *clock) {
    const LitPassMaker maker(variant, surface, clock);
    // A shadow map cannot be read while it is drawn, so its passes keep the include that finds no light.
    addTechniques(effect, maker.passes(withSceneLighting(description, variant.options), false),
                  variant.options.castsShadows ? maker.passes(description, true) : std::vector<QRenderPass *>());
}

QByteArray vertexPreamble(const MaterialDescription &description, const MaterialShader &surface) {
    return movesVertices(surface) ? ownCode(description, surface, ShaderStage::Vertex) + "#define OWN_VERTEX\n"
                                  : QByteArray();
}

} // namespace Vitrine

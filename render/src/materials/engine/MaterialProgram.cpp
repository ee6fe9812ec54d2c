#include "MaterialProgram.h"

#include "OpenRender.h"
#include "ShaderRewrite.h"
#include "UniformValues.h"
#include "resources/Shaders.h"

#include <Vitrine/ShaderCheck.h>

namespace Vitrine {
namespace {

// A mesh brings no lights, so it gets these.
constexpr float skyLight = 0.3F;
constexpr float sunLight = 0.8F;
const glm::vec3 sunInEngineSpace = glm::normalize(glm::vec3(2, 1, -3));
const glm::vec3 sunInWorld(sunInEngineSpace.y, sunInEngineSpace.z, -sunInEngineSpace.x);

/// How an engine feeds its shaders.
struct Conventions {
    std::vector<Semantic> attributes;       ///< By location.
    std::map<QString, QString> cameraTypes; ///< The uniforms that follow the camera or the node.
    std::map<QString, Value> values;        ///< A material's own values replace these.
    QString attributeHint;
    QString matrixHint;
};

Conventions otherengine() {
    return {{Semantic::Position, Semantic::Normal, Semantic::TexCoord},
            {{"uWorldTransform", "mat4"}, {"uViewProj", "mat4"}, {"uCamPos", "vec3"}},
            {{"uSkyLight", glm::vec3(skyLight)},
             {"uDirLight.dir", sunInEngineSpace},
             {"uDirLight.color", glm::vec3(sunLight)},
             {"uNumPointLights", 0},
             {"uNumSpotLights", 0}},
            "0 is the position, 1 the normal and 2 the texture coordinate",
            "the engine's matrices are uWorldTransform and uViewProj"};
}

Conventions openRender(const Material &material) {
    Conventions engine{{Semantic::Position, Semantic::Normal, Semantic::Color, Semantic::TexCoord},
                       {{"model", "mat4"}},
                       {{"uTotalLights", 1},
                        {"uHasDiffuseTexture", int(material.properties.texture(mainTextureName) != nullptr)},
                        {"uHasNormalTexture", 0},
                        {"uDetailTextureFactor", 0.0}},
                       "0 is the position, 1 the normal, 2 the colour and 3 the texture coordinate",
                       "OpenRender's matrices are model, view and projection"};
    // Many shaders have these outside a block, and can only mean the camera's.
    for (const char *name : {"view", "projection"}) {
        if (!material.properties.values.contains(name))
            engine.cameraTypes[name] = "mat4";
    }
    return engine;
}

bool writtenForOpenRender(const UserShader &shader) {
    const GlslReflection &declared = shader.reflection;
    const bool hasCamera =
        std::ranges::any_of(shader.blocks, [](const auto &block) { return block.second == EngineBlock::Camera; });
    return (hasCamera || declared.uniform("model")) && !declared.uniform("uViewProj") &&
           !declared.uniform("uWorldTransform");
}

class Planner {
public:
    Planner(const UserShader &shader, const Material &material, MaterialProgram &program)
        : m_shader(shader), m_material(material), m_program(program),
          m_engine(program.isOpenRender ? openRender(material) : otherengine()), m_values(shader) {}

    void plan() {
        planInputs();
        planCamera();
        planValues();
        planBlocks();
        m_rewrite.assigned = m_values.names();
        m_program.parameters = m_values.parameters();
        m_program.vertex = m_rewrite.apply(m_shader.vertex);
        m_program.fragment = m_rewrite.apply(m_shader.fragment);
    }

private:
    void planInputs() {
        for (const auto &[location, input] : m_shader.inputs) {
            if (size_t(location) < m_engine.attributes.size()) {
                m_program.inputs.push_back({rewrittenName(input.name), m_engine.attributes[location]});
            } else if (input.used) {
                warn({m_shader.vertex.path}, QString("a mesh has nothing for the input \"%1\" at location %2: %3")
                                                 .arg(input.name, QString::number(location), m_engine.attributeHint));
            }
        }
    }

    void planCamera() {
        for (const auto &[name, type] : m_engine.cameraTypes) {
            const GlslVariable *uniform = m_shader.reflection.uniform(name);
            if (uniform && uniform->type == type && uniform->arraySize == 0)
                m_rewrite.derived << name;
            else if (uniform && uniform->used)
                warn(m_shader.placeOf(name), QString("the engine sets \"%1\" only if it is one %2").arg(name, type));
        }
    }

    void planValues() {
        for (const auto &[name, value] : m_engine.values)
            m_values.offer(name, value);
        const auto &places = std::get<GlslShading>(m_material.shading).uniformPlaces;
        for (const auto &[name, value] : m_material.properties.values) {
            if (name.startsWith('$'))
                continue;
            const Place &place = places.contains(name) ? places.at(name) : m_material.place;
            if (m_rewrite.derived.contains(name)) {
                warn(place, QString("the engine sets \"%1\", so this value is ignored").arg(name));
            } else if (const auto [fit, cause] = m_values.set(name, value); fit == UniformValues::Fit::Converted) {
                warn(place, cause + "; it is converted here, but the engine would leave it unset");
            } else if (fit == UniformValues::Fit::Refused) {
                warn(place, cause);
            }
        }
        for (const Diagnostic &warning : m_values.unsetMatrices(m_rewrite.derived, m_engine.matrixHint))
            m_program.diagnostics.push_back(warning);
    }

    void planBlocks() {
        using namespace OpenRender;
        for (const GlslBlock &block : m_shader.reflection.blocks) {
            const auto declared = m_shader.blocks.find(block.name);
            const EngineBlock role =
                m_program.isOpenRender && declared != m_shader.blocks.end() ? declared->second : EngineBlock::None;
            if (role == EngineBlock::Camera) {
                m_rewrite.derivedBlocks << rewrittenName(block.name);
            } else if (role == EngineBlock::Light) {
                const LightBlock sun{{sunInWorld, 0}, glm::vec4(skyLight), glm::vec4(sunLight), glm::vec3(sunLight)};
                m_program.blocks.emplace_back(block, bytesOf(sun));
            } else if (role == EngineBlock::Material) {
                m_program.blocks.emplace_back(block, bytesOf(MaterialBlock()));
            } else {
                warn(m_shader.placeOf(block.name),
                     QString("nothing fills the uniform block \"%1\", so it is zero").arg(block.name));
                m_program.blocks.emplace_back(block, QByteArray());
            }
        }
    }

    void warn(const Place &place, const QString &cause) {
        m_program.diagnostics.push_back({Severity::Warning, place, cause});
    }

    const UserShader &m_shader;
    const Material &m_material;
    MaterialProgram &m_program;
    Conventions m_engine;
    UniformValues m_values;
    ShaderRewrite m_rewrite;
};

} // namespace

UserShader shaderOf(const GlslShading &shading) {
    if (shading.vertex != ShaderSource() || shading.fragment != ShaderSource())
        return {shading.vertex, shading.fragment};
    static const UserShader phong(builtInShader("omat/phong.vert"), builtInShader("omat/phong.frag"));
    return phong;
}

MaterialProgram::MaterialProgram(const UserShader &shader, const Material &material)
    : diagnostics(shader.diagnostics), isOpenRender(writtenForOpenRender(shader)) {
    if (hasErrors(diagnostics))
        return;
    try {
        Planner(shader, material, *this).plan();
    } catch (const InputError &failure) {
        diagnostics.push_back(failure.diagnostic());
    }
}

Diagnostics checkShaders(const Asset &asset) {
    Diagnostics all;
    for (const Material &material : asset.materials) {
        const auto *shading = std::get_if<GlslShading>(&material.shading);
        if (!shading)
            continue;
        const MaterialProgram program(shaderOf(*shading), material);
        for (const Diagnostic &diagnostic : program.diagnostics) {
            if (std::ranges::find(all, diagnostic) == all.end())
                all.push_back(diagnostic);
        }
    }
    return all;
}

} // namespace Vitrine

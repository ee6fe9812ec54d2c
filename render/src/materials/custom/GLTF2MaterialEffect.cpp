#include <Vitrine/GLTF2MaterialEffect.h>

#include "CustomPasses.h"
#include "DeviceTechniques.h"
#include "ShaderGraphs.h"
#include "device/Device.h"
#include "materials/MaterialBinding.h"
#include "resources/Effects.h"
#include "resources/NoReflection.h"
#include "resources/Shaders.h"

#include <Glsl/GlslConversion.h>
#include <Glsl/MaterialShaders.h>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

struct BuiltPass {
    QShaderProgram *program;
    bool hasDefaultVertexShader;
};

struct BuiltTechnique {
    QTechnique *technique;
    std::vector<BuiltPass> passes;
};

bool isForDevice(const QTechnique *technique) {
    return technique->graphicsApiFilter()->api() == deviceApi().kind;
}

BuiltTechnique addTechniqueTo(QEffect *effect, const Technique &source, const QString &type) {
    constexpr std::array apis{QGraphicsApiFilter::OpenGL, QGraphicsApiFilter::OpenGLES, QGraphicsApiFilter::RHI};
    const ShaderFormat &format = source.format;
    BuiltTechnique built{
        addStagedTechnique(effect, {apis[size_t(format.api)], format.majorVersion, format.minorVersion})};
    // Qt3D's own QForwardRenderer asks for this key.
    auto *forward = new QFilterKey;
    forward->setName("renderingStyle");
    forward->setValue("forward");
    built.technique->addFilterKey(forward);
    for (const std::vector<StageCode> &stages : source.passes) {
        built.passes.push_back({makeCustomProgram(stages, type), !stages.front().source});
        built.passes.back().program->setParent(built.technique);
    }
    return built;
}

/// OpenGL ES links only stages of one version.
QByteArray inVersionOf(const QByteArray &model, const QByteArray &code) {
    const GlslVersion wanted = declaredVersion(model);
    return wanted.es ? convertGlsl({ShaderStage::Vertex, code}, declaredVersion(code), wanted).code : code;
}

/// Qt3D ignores a parameter that is called `time`.
void renameTime(QShaderProgram *program, const QString &name) {
    for (const auto stage : {QShaderProgram::Vertex, QShaderProgram::Geometry, QShaderProgram::Fragment})
        program->setShaderCode(stage, withWordRenamed(program->shaderCode(stage), "time", name.toLatin1()));
}

} // namespace

struct GLTF2MaterialEffect::Private {
    std::vector<MaterialPass> passes;
    std::vector<BuiltTechnique> techniques;
    Surface surface;
    /// At first, what Qt3D's own meshes have.
    DrawVariant variant{{"HAS_NORMAL", "HAS_TEXCOORD0"}};
    bool masked = false;

    void chooseLayers() const {
        for (const BuiltTechnique &built : techniques) {
            for (const BuiltPass &pass : built.passes)
                chooseGraphLayers(pass.program, variant, masked);
        }
    }

    /// Qt3D draws passes in the order of their making, so all are made anew.
    void remakePasses() {
        for (const auto &[technique, built] : techniques) {
            qDeleteAll(technique->renderPasses());
            for (size_t index = 0; index < passes.size(); ++index)
                technique->addRenderPass(makeCustomPass(passes[index], built[index].program, surface));
        }
    }
};

GLTF2MaterialEffect::GLTF2MaterialEffect(const MaterialDescription &description, QNode *parent)
    : QEffect(parent), d(new Private{description.passes}) {
    const auto [techniques, lack] = deviceTechniques(description);
    if (!lack.isEmpty() && Device::get().usable)
        qWarning("Vitrine: the material type \"%s\" %s; this device is %s", qUtf8Printable(description.type),
                 qUtf8Printable(lack), qUtf8Printable(Device::get().name));
    if (const QString graph = missingGraph(techniques); !graph.isEmpty())
        qWarning("Vitrine: the shader graph \"%s\" of the material type \"%s\" is missing", qUtf8Printable(graph),
                 qUtf8Printable(description.type));
    for (const Technique &technique : techniques)
        d->techniques.push_back(addTechniqueTo(this, technique, description.type));
    d->remakePasses();
    d->chooseLayers();

    const auto anyShader = [&](auto holds) {
        return std::ranges::any_of(d->passes,
                                   [&](const MaterialPass &pass) { return std::ranges::any_of(pass.shaders, holds); });
    };
    const bool hasGraph = anyShader([](const MaterialShader &shader) { return !shader.graph.isEmpty(); });
    if (hasGraph)
        addGraphUniforms(this);
    if (hasGraph ||
        anyShader([](const MaterialShader &shader) { return shader.code.contains("kuesa_reflectionPlane"); }))
        addNoReflection(this);
}

GLTF2MaterialEffect::~GLTF2MaterialEffect() = default;

bool GLTF2MaterialEffect::isOpaque() const {
    return d->surface.opaque;
}

void GLTF2MaterialEffect::setOpaque(bool opaque) {
    if (std::exchange(d->surface.opaque, opaque) == opaque)
        return;
    d->remakePasses();
    emit opaqueChanged(opaque);
}

bool GLTF2MaterialEffect::isDoubleSided() const {
    return d->surface.doubleSided;
}

void GLTF2MaterialEffect::setDoubleSided(bool doubleSided) {
    if (std::exchange(d->surface.doubleSided, doubleSided) == doubleSided)
        return;
    d->remakePasses();
    emit doubleSidedChanged(doubleSided);
}

bool GLTF2MaterialEffect::isAlphaCutoffEnabled() const {
    return d->masked;
}

void GLTF2MaterialEffect::setAlphaCutoffEnabled(bool on) {
    if (std::exchange(d->masked, on) == on)
        return;
    d->chooseLayers();
    emit alphaCutoffEnabledChanged(on);
}

void GLTF2MaterialEffect::adaptTo(const DrawVariant &variant, QParameter *clock) {
    std::erase_if(d->techniques, [](const BuiltTechnique &built) { return !isForDevice(built.technique); });
    for (QTechnique *technique : techniques()) {
        if (!isForDevice(technique))
            delete technique;
    }
    const QByteArray vertexShader = builtInShader("core/default.vert", variant.defines).code;
    for (const BuiltTechnique &built : d->techniques) {
        for (const BuiltPass &pass : built.passes) {
            if (pass.hasDefaultVertexShader)
                pass.program->setVertexShaderCode(inVersionOf(pass.program->vertexShaderCode(), vertexShader));
            if (clock)
                renameTime(pass.program, clock->name());
        }
    }
    if (clock)
        addParameter(clock);
    d->variant = variant;
    d->chooseLayers();
    if (std::exchange(d->surface.mirrored, variant.mirrored) != variant.mirrored)
        d->remakePasses();
}

} // namespace Vitrine

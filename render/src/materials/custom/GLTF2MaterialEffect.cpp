#include <Vitrine/GLTF2MaterialEffect.h>

#include "CustomPasses.h"
#include "DeviceTechniques.h"
#include "LitPasses.h"
#include "ShaderGraphs.h"
#include "device/Device.h"
#include "resources/Effects.h"
#include "resources/NoReflection.h"

#include <MaterialGen/LitShaders.h>
#include <Render/SceneGuest.h>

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

/// Lets a lit effect on a program's own mesh hear what the views draw with.
class LitGuest : public SceneGuest {
public:
    LitGuest(QEffect *effect, std::function<void(const DrawOptions &)> asked)
        : SceneGuest(effect), m_asked(std::move(asked)) {}

    [[nodiscard]] SceneNeeds needs() const override {
        return {.environment = true, .sorting = true, .looseMaterials = true};
    }
    void drawWith(const DrawOptions &options) override {
        if (std::exchange(m_options, options) != options)
            m_asked(options);
    }

private:
    std::function<void(const DrawOptions &)> m_asked;
    std::optional<DrawOptions> m_options;
};

} // namespace

struct GLTF2MaterialEffect::Private {
    GLTF2MaterialEffect &q;
    MaterialDescription description;
    bool isLit = isLitByScene(description);
    std::vector<BuiltTechnique> techniques; ///< None if it is lit.
    Surface surface;
    /// At first, what Qt3D's own meshes have.
    DrawVariant variant{{"HAS_NORMAL", "HAS_TEXCOORD0"}};
    bool knowsView = false; ///< A lit effect has no shaders until then.
    QParameter *clock = nullptr;
    std::unique_ptr<LitGuest> guest;

    void relight() {
        if (!isLit || !knowsView)
            return;
        qDeleteAll(q.techniques());
        addLitTechniques(&q, description, variant, surface, clock);
    }

    void chooseLayers() const {
        for (const BuiltTechnique &built : techniques) {
            for (const BuiltPass &pass : built.passes)
                chooseGraphLayers(pass.program, variant, surface.masked);
        }
    }

    /// Qt3D draws passes in the order of their making, so all are made anew.
    void remakePasses() {
        relight();
        for (const auto &[technique, built] : techniques) {
            qDeleteAll(technique->renderPasses());
            for (size_t index = 0; index < built.size(); ++index)
                technique->addRenderPass(makeCustomPass(description.passes[index], built[index].program, surface));
        }
    }
};

GLTF2MaterialEffect::GLTF2MaterialEffect(const MaterialDescription &description, QNode *parent)
    : QEffect(parent), d(new Private{*this, description}) {
    const auto [techniques, lack] = deviceTechniques(description);
    if (!lack.isEmpty() && Device::get().usable)
        qWarning("Vitrine: the material type \"%s\" %s; this device is %s", qUtf8Printable(description.type),
                 qUtf8Printable(lack), qUtf8Printable(Device::get().name));
    if (const QString graph = missingGraph(techniques); !graph.isEmpty())
        qWarning("Vitrine: the shader graph \"%s\" of the material type \"%s\" is missing", qUtf8Printable(graph),
                 qUtf8Printable(description.type));
    if (d->isLit) {
        d->variant.defines << "HAS_TEXCOORD1";
        d->guest = std::make_unique<LitGuest>(this, [this](const DrawOptions &options) {
            d->variant.options = options;
            d->knowsView = true;
            d->relight();
        });
    } else {
        for (const Technique &technique : techniques)
            d->techniques.push_back(addTechniqueTo(this, technique, description.type));
    }
    d->remakePasses();
    d->chooseLayers();

    const auto anyShader = [&](auto holds) {
        return std::ranges::any_of(description.passes,
                                   [&](const MaterialPass &pass) { return std::ranges::any_of(pass.shaders, holds); });
    };
    const bool hasGraph = anyShader([](const MaterialShader &shader) { return !shader.graph.isEmpty(); });
    if (hasGraph)
        addGraphUniforms(this);
    if (hasGraph || d->isLit ||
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
    return d->surface.masked;
}

void GLTF2MaterialEffect::setAlphaCutoffEnabled(bool on) {
    if (std::exchange(d->surface.masked, on) == on)
        return;
    d->chooseLayers();
    d->relight();
    emit alphaCutoffEnabledChanged(on);
}

void GLTF2MaterialEffect::adaptTo(const DrawVariant &variant, QParameter *clock) {
    std::erase_if(d->techniques, [](const BuiltTechnique &built) { return !isForDevice(built.technique); });
    for (QTechnique *technique : techniques()) {
        if (!isForDevice(technique))
            delete technique;
    }
    for (const BuiltTechnique &built : d->techniques) {
        for (const BuiltPass &pass : built.passes) {
            if (pass.hasDefaultVertexShader)
                useVariantVertexShader(pass.program, variant);
            if (clock)
                useClock(pass.program, *clock);
        }
    }
    if (clock)
        addParameter(clock);
    d->guest.reset();
    d->clock = clock;
    d->variant = variant;
    d->knowsView = true;
    d->chooseLayers();
    if (std::exchange(d->surface.mirrored, variant.mirrored) != variant.mirrored || d->isLit)
        d->remakePasses();
}

} // namespace Vitrine

#include "CallEntity.h"

#include "device/Device.h"
#include "materials/engine/OpenRender.h"
#include "materials/engine/ShaderRewrite.h"
#include "materials/engine/UniformValues.h"

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>

#include <glm/gtc/type_ptr.hpp>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

Value matrixValue(const glm::mat4 &matrix) {
    Value value;
    value.columns = 4;
    std::copy_n(glm::value_ptr(matrix), 16, std::back_inserter(value.numbers));
    return value;
}

QRenderPass *passFor(const QString &stage, QShaderProgram *program, const DrawStates &states) {
    QRenderPass *pass = makePass(stage, program,
                                 {.doubleSided = states.cull == DrawStates::Cull::None,
                                  .blended = states.blend == DrawStates::Blend::Alpha,
                                  .writesDepth = states.depthWrite,
                                  .testsDepth = states.depthTest});
    if (states.cull == DrawStates::Cull::Front) {
        auto *culling = new QCullFace;
        culling->setMode(QCullFace::Front);
        pass->addRenderState(culling);
    }
    if (states.blend == DrawStates::Blend::Additive) {
        auto *factors = new QBlendEquationArguments;
        factors->setSourceRgba(QBlendEquationArguments::SourceAlpha);
        factors->setDestinationRgba(QBlendEquationArguments::One);
        pass->addRenderState(factors);
        pass->addRenderState(new QBlendEquation);
    }
    return pass;
}

std::vector<VertexInput> inputsOf(const UserShader &shader, const DrawCall &call) {
    std::vector<VertexInput> inputs;
    for (const auto &[location, input] : shader.inputs) {
        const DrawInput source = call.inputAt(location);
        inputs.push_back({rewrittenName(input.name), source.semantic, source.set});
    }
    return inputs;
}

bool differOnlyInValues(const DrawCall &a, const DrawCall &b) {
    const auto structure = [](const DrawCall &call) {
        return std::tie(call.geometry, call.layout, call.vertex, call.fragment, call.states, call.textures);
    };
    return structure(a) == structure(b);
}

} // namespace

void CallEntity::show(const DrawCall &call, const DrawFrame &frame, int order, bool onTop) {
    DrawCall full = call;
    full.identity.reset(); // It must be free to expire.
    const UserShader &shader = m_resources.shader(call);
    const auto offer = [&](const char *name, const Value &value) {
        if (shader.reflection.uniform(name))
            full.offered.try_emplace(name, value);
    };
    const glm::mat4 pixels = glm::ortho(0.0F, frame.size.x, frame.size.y, 0.0F, -1.0F, 1.0F);
    offer("model", matrixValue(call.model));
    offer("view", matrixValue(call.inPixels ? glm::mat4(1) : frame.view));
    offer("projection", matrixValue(call.inPixels ? pixels : frame.projection));
    offer("uTotalLights", int(frame.light.has_value()));
    offer("uHasDiffuseTexture", int(call.textures.contains("texture_diffuse")));
    offer("uHasNormalTexture", int(call.textures.contains("texture_normal")));
    offer("uDetailTextureFactor", 0.0);
    if (std::exchange(m_onTop, onTop) != onTop)
        m_call = {};
    if (full != m_call)
        update(full);
    if (m_entity) {
        m_entity->setEnabled(true);
        // The overlay is drawn by rising sort index, and display materials by falling.
        m_renderer->setSortIndex(float(onTop ? order + 1 : int(frame.calls.size()) - order));
    }
}

void CallEntity::hide() {
    if (m_entity)
        m_entity->setEnabled(false);
}

void CallEntity::update(const DrawCall &call) {
    const UserShader &shader = m_resources.shader(call);
    const bool keepsStructure = differOnlyInValues(std::exchange(m_call, call), call);
    m_diagnostics = shader.diagnostics;
    if (const std::optional<Diagnostic> excess = shader.excessTextures(Device::get().textureUnits))
        m_diagnostics.push_back(*excess);
    if (hasErrors(m_diagnostics)) {
        delete std::exchange(m_entity, nullptr);
        return;
    }

    UniformValues values(shader);
    for (const auto &[name, value] : call.offered)
        values.offer(name, value);
    for (const auto &[name, value] : call.uniforms) {
        if (const auto [fit, cause] = values.set(name, value); fit == UniformValues::Fit::Refused)
            m_diagnostics.push_back({Severity::Warning, shader.placeOf(name), cause});
    }
    for (const Diagnostic &warning : values.unsetMatrices({}, "the matrices are model, view and projection"))
        m_diagnostics.push_back(warning);

    const bool keepsUniforms = std::exchange(m_assigned, values.names()) == values.names();
    if (m_entity && keepsStructure && keepsUniforms) {
        for (const auto &[name, value] : values.parameters())
            m_parameters->set(name, value);
    } else {
        build(shader, values.parameters());
    }
    const OpenRender::MaterialBlock material{{call.diffuse, 0}, {call.emissive, 0}, call.specular, call.shininess};
    for (const auto &[block, buffer] : m_materialBlocks)
        OpenRender::fillBlock(*buffer, block, OpenRender::bytesOf(material));
}

void CallEntity::build(const UserShader &shader, const std::map<QString, QVariant> &values) {
    delete std::exchange(m_entity, new Qt3DCore::QEntity);
    Parameters &parameters = m_parameters.emplace(m_entity);
    for (const auto &[name, value] : values)
        parameters.set(name, value);
    OpenRender::bindSamplers(parameters, shader, [this](const GlslVariable &sampler) {
        const auto found = m_call.textures.find(sampler.name);
        return m_resources.texture(found == m_call.textures.end() ? nullptr : found->second,
                                   sampler.type == "samplerCube");
    });
    addBlocks(shader, parameters);

    auto *material = new QMaterial;
    QRenderPass *pass = passFor(m_onTop ? Stage::overlay : "", m_resources.program(shader, m_assigned), m_call.states);
    material->setEffect(m_onTop ? makeEffect({pass}) : makeDisplayEffect({pass}));
    parameters.addTo(material);
    m_renderer = makeGeometryRenderer(*m_call.geometry, inputsOf(shader, m_call), m_resources.buffers(m_call.geometry));
    m_entity->addComponent(material);
    m_entity->addComponent(m_renderer);
    m_entity->setParent(m_parent);
}

void CallEntity::addBlocks(const UserShader &shader, Parameters &parameters) {
    m_materialBlocks.clear();
    for (const GlslBlock &block : shader.reflection.blocks) {
        const auto declared = shader.blocks.find(block.name);
        const EngineBlock role = declared == shader.blocks.end() ? EngineBlock::None : declared->second;
        Qt3DCore::QBuffer *buffer = nullptr;
        if (role == EngineBlock::Camera) {
            buffer = m_resources.cameraBlock();
        } else if (role == EngineBlock::Light) {
            buffer = m_resources.lightBlock();
        } else {
            buffer = new Qt3DCore::QBuffer(m_entity);
            OpenRender::fillBlock(*buffer, block, {});
            if (role == EngineBlock::Material)
                m_materialBlocks.emplace_back(block, buffer);
        }
        parameters.set(rewrittenName(block.name), buffer);
    }
}

} // namespace Vitrine

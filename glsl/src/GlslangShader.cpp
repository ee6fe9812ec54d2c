#include "GlslangShader.h"

#include <glslang/Public/ResourceLimits.h>

#include <mutex>

namespace Vitrine {
namespace {

constexpr int versionWithoutDirective = 110;

/// glslang must be set up before the first TShader is made.
EShLanguage preparedLanguage(ShaderStage stage) {
    static std::once_flag initialized;
    std::call_once(initialized, glslang::InitializeProcess);
    return stage == ShaderStage::Vertex ? EShLangVertex
                                        : (stage == ShaderStage::Geometry ? EShLangGeometry : EShLangFragment);
}

} // namespace

GlslangShader::GlslangShader(GlslSource source, GlslDialect dialect)
    : m_shader(preparedLanguage(source.stage)), m_source(std::move(source)), m_text(m_source.code.constData()),
      m_length(int(m_source.code.size())) {
    m_shader.setStringsWithLengths(&m_text, &m_length, 1);
    if (dialect == GlslDialect::Vulkan) {
        m_rules = EShMessages(EShMsgSpvRules | EShMsgVulkanRules);
        m_shader.setEnvInput(glslang::EShSourceGlsl, m_shader.getStage(), glslang::EShClientVulkan, 100);
        m_shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
        m_shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    }
}

void GlslangShader::targetSpirv() {
    m_rules = EShMsgSpvRules;
    m_shader.setEnvInput(glslang::EShSourceGlsl, m_shader.getStage(), glslang::EShClientOpenGL, 100);
    m_shader.setEnvClient(glslang::EShClientOpenGL, glslang::EShTargetOpenGL_450);
    m_shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    m_shader.setAutoMapLocations(true);
    m_shader.setAutoMapBindings(true);
}

bool GlslangShader::compile() {
    return m_shader.parse(GetDefaultResources(), versionWithoutDirective, false, m_rules);
}

QByteArray GlslangShader::preprocessed() {
    std::string text;
    glslang::TShader::ForbidIncluder includer;
    m_shader.preprocess(GetDefaultResources(), versionWithoutDirective, ENoProfile, false, false, m_rules, &text,
                        includer);
    return QByteArray::fromStdString(text);
}

} // namespace Vitrine

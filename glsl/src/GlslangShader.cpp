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
    : TShader(preparedLanguage(source.stage)), m_source(std::move(source)), m_text(m_source.code.constData()),
      m_length(int(m_source.code.size())) {
    setStringsWithLengths(&m_text, &m_length, 1);
    if (dialect == GlslDialect::Vulkan) {
        m_rules = EShMessages(EShMsgSpvRules | EShMsgVulkanRules);
        setEnvInput(glslang::EShSourceGlsl, getStage(), glslang::EShClientVulkan, 100);
        setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
        setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    }
}

bool GlslangShader::compile() {
    return parse(GetDefaultResources(), versionWithoutDirective, false, m_rules);
}

QByteArray GlslangShader::preprocessed() {
    std::string text;
    ForbidIncluder includer;
    preprocess(GetDefaultResources(), versionWithoutDirective, ENoProfile, false, false, m_rules, &text, includer);
    return QByteArray::fromStdString(text);
}

} // namespace Vitrine

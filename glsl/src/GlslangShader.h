#pragma once

#include <Vitrine/GlslReflection.h>

#include <glslang/Public/ShaderLang.h>

namespace Vitrine {

/// One source, set up for glslang. It is either parsed or preprocessed, once, and must outlive a program that links it.
class GlslangShader {
public:
    GlslangShader(GlslSource source, GlslDialect dialect);

    /// Before compile(): follows the rules of SPIR-V for OpenGL, but asks for no locations or bindings.
    void targetSpirv();
    /// False after an error, which is in the log of get().
    [[nodiscard]] bool compile();
    /// With macros expanded and the branches of each #if chosen.
    [[nodiscard]] QByteArray preprocessed();

    [[nodiscard]] glslang::TShader &get() { return m_shader; }
    [[nodiscard]] EShMessages rules() const { return m_rules; }

private:
    glslang::TShader m_shader; ///< No base class, as glslang is built without RTTI.
    GlslSource m_source;
    const char *m_text; ///< glslang keeps the addresses of this and of the length.
    int m_length;
    EShMessages m_rules = EShMsgDefault;
};

} // namespace Vitrine

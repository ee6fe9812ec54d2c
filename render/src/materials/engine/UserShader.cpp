#include "UserShader.h"

#include <Glsl/GlslDeclarations.h>

#include <QRegularExpression>

namespace Vitrine {
namespace {

constexpr qsizetype maxShaderBytes = qsizetype(4) << 20;
/// The first version with `in`, `out` and `texture()`.
constexpr int oldestVersion = 130;

std::optional<Diagnostic> sourceFault(const ShaderSource &source) {
    if (source.code.size() > maxShaderBytes)
        return Diagnostic{Severity::Error, {source.path}, "the shader is larger than the limit of 4 MiB"};
    if (const GlslVersion version = declaredVersion(source.code); version.number >= oldestVersion && !version.es)
        return {};
    return Diagnostic{Severity::Error,
                      {source.path, tokenize(source.code).front().line},
                      "a shader starts with a #version of desktop GLSL from 130 up, such as \"#version 330\""};
}

EngineBlock engineBlock(const GlslDeclaration &declaration) {
    static const QByteArrayList names{"camera", "light", "material"};
    if (names.contains(declaration.block))
        return EngineBlock(names.indexOf(declaration.block));
    bool isNumber = false;
    const uint point = declaration.layout("binding").toUInt(&isNumber);
    return isNumber && point < names.size() ? EngineBlock(point) : EngineBlock::None;
}

} // namespace

UserShader::UserShader(ShaderSource vertexSource, ShaderSource fragmentSource)
    : vertex(std::move(vertexSource)), fragment(std::move(fragmentSource)) {
    for (const ShaderSource *source : {&vertex, &fragment}) {
        if (const auto fault = sourceFault(*source))
            diagnostics.push_back(*fault);
    }
    if (!diagnostics.empty())
        return;
    reflection = reflectGlsl({{ShaderStage::Vertex, vertex.code}, {ShaderStage::Fragment, fragment.code}});
    for (const GlslMessage &message : reflection.messages) {
        const QString &file = message.stage == ShaderStage::Vertex ? vertex.path : fragment.path;
        // glslang's warnings are mostly about what it supports itself, which says nothing of the driver.
        if (message.severity == Severity::Error)
            diagnostics.push_back({Severity::Error, {file, message.line}, message.cause});
    }
    if (reflection.hasErrors())
        return;
    readDeclarations(vertex);
    readDeclarations(fragment);
    locateInputs();

    for (const GlslVariable &uniform : reflection.uniforms) {
        const bool opaque = uniform.type.contains("sampler") || uniform.type.contains("image");
        if (uniform.used && opaque && uniform.type != "sampler2D" && uniform.type != "samplerCube") {
            diagnostics.push_back({Severity::Error, placeOf(uniform.name),
                                   QString("\"%1\" is a %2, but a material has only sampler2D and samplerCube textures")
                                       .arg(uniform.name, uniform.type)});
        }
    }
}

void UserShader::readDeclarations(const ShaderSource &source) {
    GlslTokens tokens = tokenize(source.code);
    for (const GlslDeclaration &declaration : findUniformDeclarations(tokens)) {
        if (!declaration.block.isEmpty()) {
            EngineBlock &block = blocks.try_emplace(declaration.block, EngineBlock::None).first->second;
            block = std::max(block, engineBlock(declaration));
            m_places.try_emplace(declaration.block, Place{source.path, declaration.tokens.front()->line});
            continue;
        }
        for (const GlslDeclaration::Variable &variable : declaration.variables) {
            m_places.try_emplace(variable.name->text, Place{source.path, variable.name->line});
            if (variable.hasInitializer)
                initialized.insert(variable.name->text);
        }
    }
}

void UserShader::locateInputs() {
    for (const GlslVariable &input : reflection.inputs) {
        if (input.location >= 0)
            inputs.emplace(input.location, input);
    }
    // Drivers give the others the free locations in order, and shaders that name none rely on it.
    int free = 0;
    for (const GlslVariable &input : reflection.inputs) {
        while (input.location < 0 && !inputs.emplace(free, input).second)
            ++free;
    }
}

Place UserShader::placeOf(const QString &name) const {
    const auto found = m_places.find(rootName(name));
    return found == m_places.end() ? Place{vertex.path} : found->second;
}

std::optional<Diagnostic> UserShader::excessTextures(int units) const {
    int count = 0;
    for (const GlslVariable &uniform : reflection.uniforms)
        count += uniform.used && uniform.type.contains("sampler") ? std::max(uniform.arraySize, 1) : 0;
    if (count <= units)
        return {};
    return Diagnostic{Severity::Error,
                      {fragment.path},
                      QString("the shaders read %1 textures, and this device has room for %2").arg(count).arg(units)};
}

QString rootName(const QString &uniform) {
    static const QRegularExpression end("[.[]");
    return uniform.left(uniform.indexOf(end));
}

} // namespace Vitrine

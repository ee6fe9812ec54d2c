#include "description/ShaderChecks.h"

#include <Glsl/GlslTokens.h>
#include <Glsl/MaterialShaders.h>
#include <MaterialGen/LitShaders.h>
#include <MaterialGen/Vocabulary.h>

#include <QMap>
#include <QSet>

#include <algorithm>

namespace Vitrine {
namespace {

using Api = ShaderFormat::Api;
using Stages = std::vector<StageCode>;

/// The types of the uniforms that are set without a property.
const QMap<QString, QString> &standardUniforms() {
    static const QMap<QString, QString> types = [] {
        const std::map<QString, QString> namesOfType{
            {"mat4", "modelMatrix viewMatrix projectionMatrix modelView viewProjectionMatrix modelViewProjection mvp "
                     "inverseModelMatrix inverseViewMatrix inverseProjectionMatrix inverseModelView "
                     "inverseViewProjectionMatrix inverseModelViewProjection viewportMatrix inverseViewportMatrix"},
            {"mat3", "modelNormalMatrix modelViewNormal"},
            {"vec3", "eyePosition"},
            {"int", "lightCount envLightCount"},
            {"float", "time aspectRatio exposure gamma yUpInFBO yUpInNDC alphaCutoff"}};
        QMap<QString, QString> result;
        for (const auto &[type, names] : namesOfType) {
            for (const QString &name : names.split(' '))
                result[name] = type;
        }
        return result;
    }();
    return types;
}

bool isSetByRenderer(const QString &name) {
    return name.startsWith("envLight") || name.startsWith("vitrine_") || name.startsWith("kuesa_reflectionPlane") ||
           name == "pictureSize";
}

bool isGraph(const StageCode &stage) {
    return stage.code.isEmpty();
}

class ShaderChecker {
public:
    ShaderChecker(const MaterialDescription &description, Diagnostics &diagnostics)
        : m_description(description), m_diagnostics(diagnostics) {
        for (const MaterialProperty &property : description.properties)
            m_names << property.name;
    }

    void checkPass(const Stages &stages, const ShaderFormat &format) {
        if (std::ranges::none_of(stages, isGraph))
            return checkProgram(stages, format);
        // What a graph reads and writes is unknown here, so the stages beside it are compiled one by one.
        m_sawGraph = true;
        for (const StageCode &stage : stages) {
            if (stage.source && !isGraph(stage))
                checkProgram({stage}, format);
        }
    }

    void reportUnusedProperties() {
        if (m_sawGraph || hasErrors(m_diagnostics))
            return;
        for (const MaterialProperty &property : m_description.properties) {
            if (!m_used.contains(property.name))
                report(Severity::Warning, property.place,
                       QString("no shader uses the property \"%1\"").arg(property.name));
        }
    }

private:
    /// Says each thing once, though several techniques compile the same source.
    void report(Severity severity, const Place &place, const QString &cause) {
        if (const Diagnostic diagnostic{severity, place, cause}; std::ranges::count(m_diagnostics, diagnostic) == 0)
            m_diagnostics.push_back(diagnostic);
    }

    void checkProgram(const Stages &stages, const ShaderFormat &format) {
        if (std::ranges::any_of(stages, [&](const StageCode &stage) { return m_broken.contains(stage.source); }))
            return;
        const GlslDialect dialect = format.api == Api::RHI ? GlslDialect::Vulkan : GlslDialect::OpenGL;
        std::vector<GlslSource> sources;
        for (const StageCode &stage : stages)
            sources.push_back({stage.stage, checkableCode(stage.code, dialect)});
        const GlslReflection program = reflectGlsl(sources, dialect);

        for (const GlslMessage &message : program.messages)
            reportMessage(message, stages, format);
        for (const GlslVariable &uniform : program.uniforms)
            checkUniform(uniform, stages);
        if (stages.front().stage == ShaderStage::Vertex && stages.front().source) {
            for (const GlslVariable &input : program.inputs)
                checkAttribute(input, stages);
        }
        for (const GlslBlock &block : program.blocks) {
            for (GlslVariable member : block.members) {
                if (member.name.startsWith(block.name + '.'))
                    member.name.remove(0, block.name.size() + 1);
                // Only the RHI renderer sets a block's members by name.
                if (format.api == Api::RHI && member.name.startsWith("properties."))
                    checkUniform(member, stages);
            }
        }
    }

    void reportMessage(const GlslMessage &message, const Stages &stages, const ShaderFormat &format) {
        auto stage = std::ranges::find(stages, message.stage, &StageCode::stage);
        const bool isInDefaultShader = stage == stages.end() || !stage->source;
        if (isInDefaultShader)
            stage = stages.end() - 1;
        QString cause = message.cause;
        if (message.severity == Severity::Error) {
            m_broken << stage->source;
            if (cause.contains("the stage before") && !stages.front().source && stage == stages.begin() + 1)
                cause.replace("the stage before", "the default vertex shader");
            const bool isConverted =
                stage->source->format ? stage->source->format->api != format.api : format.api != Api::OpenGL;
            if (isConverted)
                cause += QString(" (when compiled for %1)").arg(toText(format));
        }
        report(message.severity, stage->placeOfLine(isInDefaultShader ? 0 : message.line), cause);
    }

    static Place placeOfDeclaration(const GlslVariable &uniform, const Stages &stages) {
        const QString word = uniform.name.section('.', -1);
        for (const bool withType : {true, false}) {
            for (const StageCode &stage : stages) {
                const int line = lineOfWords(stage.code, (withType ? uniform.type + ' ' + word : word).toLatin1());
                if (stage.source && line > 0)
                    return stage.placeOfLine(line);
            }
        }
        return stages.back().source->place;
    }

    void checkUniform(const GlslVariable &uniform, const Stages &stages) {
        const auto say = [&](Severity severity, const QString &cause) {
            report(severity, placeOfDeclaration(uniform, stages), cause);
        };
        const bool isMember = uniform.name.startsWith("properties.");
        const bool isSampler = uniform.type.contains("sampler");
        const QString name = isMember ? uniform.name.section('.', 1) : uniform.name;
        const QString declared =
            uniform.type + (uniform.arraySize ? QString("[%1]").arg(uniform.arraySize) : QString());
        const MaterialProperty *property = m_description.property(name);

        if (const QString standard = standardUniforms().value(uniform.name); !standard.isEmpty()) {
            if (declared != standard && uniform.used)
                say(Severity::Error,
                    QString("\"%1\" is a %2, but the shader declares it as %3").arg(name, standard, declared));
        } else if (property && (isMember || isSampler || property->type == MaterialProperty::Type::Texture2D)) {
            if (declared != property->glslType())
                say(Severity::Error, QString("the property \"%1\" is a %2, but the shader declares it as %3")
                                         .arg(name, property->glslType(), declared));
            if (uniform.used)
                m_used << name;
        } else if (property && uniform.used) {
            say(Severity::Warning, QString("nothing sets this uniform; the property \"%1\" is a member of "
                                           "\"uniform Properties properties\"")
                                       .arg(name));
        } else if (uniform.used && (isMember || isSampler) && !isSetByRenderer(name)) {
            say(Severity::Warning,
                QString("the shader reads \"%1\", which is no property%2").arg(name, didYouMean(name, m_names)));
        } else if (uniform.used && !name.contains('.') && !isSetByRenderer(name)) {
            // A program may set uniforms of its own, so only one that looks misspelt is reported.
            if (const QString suggestion = didYouMean(name, standardUniforms().keys() + m_names); !suggestion.isEmpty())
                say(Severity::Warning, QString("nothing sets the uniform \"%1\"%2").arg(name, suggestion));
        }
    }

    void checkAttribute(const GlslVariable &input, const Stages &stages) {
        static const QStringList attributes{"vertexPosition", "vertexNormal",   "vertexTangent",
                                            "vertexColor",    "vertexTexCoord", "vertexTexCoord1"};
        if (input.used && !input.name.startsWith("gl_") && !attributes.contains(input.name))
            report(Severity::Warning, placeOfDeclaration(input, stages),
                   QString("an imported mesh has no attribute \"%1\"%2")
                       .arg(input.name, didYouMean(input.name, attributes)));
    }

    const MaterialDescription &m_description;
    Diagnostics &m_diagnostics;
    QStringList m_names;
    QSet<QString> m_used;
    QSet<const MaterialShader *> m_broken;
    bool m_sawGraph = false;
};

void checkLightingIncludes(const MaterialDescription &description, Diagnostics &diagnostics) {
    for (const MaterialPass &pass : description.passes) {
        for (const MaterialShader &shader : pass.shaders) {
            const int line = lineOfLightingInclude(shader);
            if (line == 0)
                continue;
            const GlslVersion version = declaredVersion(shader.code);
            const bool isLegacy = (shader.format || version.number != 0) && version.isLegacy();
            if (isLegacy || (shader.format && shader.format->api == Api::RHI))
                diagnostics.push_back({Severity::Error, shader.placeOfLine(line),
                                       "this include needs OpenGL with GLSL 1.50, or OpenGL ES with GLSL ES 3.00"});
        }
    }
}

} // namespace

void checkShaders(const MaterialDescription &description, ShaderChecks checks, Diagnostics &diagnostics) {
    const std::vector<Technique> techniques = assembleTechniques(description);
    if (techniques.empty()) {
        diagnostics.push_back({Severity::Error, description.place, "no graphics API has shaders for all the passes"});
        return;
    }
    if (techniques.front().format.api != Api::OpenGL)
        diagnostics.push_back({Severity::Warning, description.place,
                               "there are no OpenGL or OpenGLES shaders, so Vitrine's renderer cannot draw this"});
    checkLightingIncludes(description, diagnostics);
    if (checks == ShaderChecks::None)
        return;

    ShaderChecker checker(description, diagnostics);
    for (const Technique &technique : techniques) {
        for (const Stages &stages : technique.passes) {
            // A surface goes to OpenGL ES as it is written, with no translation.
            if (checks == ShaderChecks::All || technique.format.api == Api::OpenGL || stages.back().source->isSurface)
                checker.checkPass(stages, technique.format);
        }
    }
    checker.reportUnusedProperties();
}

} // namespace Vitrine

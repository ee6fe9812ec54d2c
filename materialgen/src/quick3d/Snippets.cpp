#include "quick3d/Snippets.h"

#include <Glsl/GlslTokens.h>
#include <Glsl/MaterialShaders.h>
#include <Glsl/Quick3DStage.h>
#include <MaterialGen/GeneratedText.h>
#include <MaterialGen/LitShaders.h>
#include <Vitrine/Files.h>

#include <QHash>

#include <algorithm>

namespace Vitrine {
namespace {

using Factor = MaterialBlending::Factor;
using StageVariable = Quick3DStage::Variable;

QByteArray piece(const QString &name) {
    return '\n' + readFile(":/vitrine/materialgen/quick3d/" + name).rawArray();
}

QByteArray filled(const QString &name, const QByteArray &before, const QByteArray &after = {}) {
    return piece(name).replace("@before@\n", before).replace("@after@\n", after);
}

/// Qt3D's uniforms in Qt Quick 3D's words.
const QHash<QByteArray, QByteArray> &standardValues() {
    static const QHash<QByteArray, QByteArray> values = [] {
        const QByteArray projection = "vitrineFromClip() * PROJECTION_MATRIX";
        const QByteArray viewProjection = "vitrineFromClip() * VIEWPROJECTION_MATRIX";
        QHash<QByteArray, QByteArray> all{
            {"modelMatrix", "vitrineModel"},          {"viewMatrix", "VIEW_MATRIX"},
            {"projectionMatrix", projection},         {"modelView", "VIEW_MATRIX * vitrineModel"},
            {"viewProjectionMatrix", viewProjection}, {"modelViewProjection", viewProjection + " * vitrineModel"}};
        for (const QByteArray &name : all.keys())
            all["inverse" + name.first(1).toUpper() + name.sliced(1)] = "inverse(" + all.value(name) + ')';
        all.insert({{"mvp", all.value("modelViewProjection")},
                    {"modelNormalMatrix", "transpose(inverse(mat3(vitrineModel)))"},
                    {"modelViewNormal", "transpose(inverse(mat3(VIEW_MATRIX * vitrineModel)))"},
                    {"eyePosition", "CAMERA_POSITION"},
                    {"aspectRatio", "abs(PROJECTION_MATRIX[1][1] / PROJECTION_MATRIX[0][0])"},
                    {"exposure", "0.0"},
                    {"gamma", "2.2"},
                    {"yUpInFBO", "FRAMEBUFFER_Y_UP"},
                    {"yUpInNDC", "1.0"}});
        return all;
    }();
    return values;
}

/// Qt gives each varying one location, so a matrix or an array goes as its columns or elements.
std::vector<std::pair<QByteArray, QByteArray>> varyingParts(const QByteArray &type, const QByteArray &name, int size) {
    if (size == 0 && !type.startsWith("mat"))
        return {{type, name}};
    std::vector<std::pair<QByteArray, QByteArray>> parts;
    for (int index = 0; index < (size > 0 ? size : type[3] - '0'); ++index) {
        const QByteArray element = name + '[' + QByteArray::number(index) + ']';
        std::ranges::move(varyingParts(size > 0 ? type : "vec" + type.right(1), element, 0), std::back_inserter(parts));
    }
    return parts;
}

class SnippetWriter {
public:
    SnippetWriter(const MaterialDescription &description, const MaterialPass &pass, bool compiles,
                  Diagnostics &diagnostics)
        : m_description(description), m_pass(pass), m_compiles(compiles), m_diagnostics(diagnostics) {
        read("bool", "vitrineBlends");
    }

    Quick3DSnippets whole(const StageCode &vertexCode, const StageCode &fragmentCode) {
        const Quick3DStage vertex = adopt(vertexCode, {"main"});
        const Quick3DStage fragment = adopt(fragmentCode, {"main"});
        for (const StageVariable &input : fragment.inputs)
            passOn(input.type, "vitrine_" + input.name, input.arraySize);
        if (!fragment.modelUniforms.isEmpty())
            passOn("mat4", "vitrineModel", 0);
        const QByteArray vertexMain =
            filled("whole.vert", vertex.modelUniforms + attributes(vertexCode, vertex), m_sent);
        const QByteArray fragmentMain =
            filled("whole.frag", m_received + fragment.modelUniforms, result(fragmentCode, fragment));
        const QByteArray head = piece("matrices.glsl") + '\n' + m_varyings;
        return {finished(vertexCode, head + piece("morph.glsl"), vertex, vertexMain),
                finished(fragmentCode, head + piece("derivatives.glsl") + piece("tones.glsl"), fragment, fragmentMain),
                m_uniforms};
    }

    Quick3DSnippets surface(const StageCode &vertexCode, const StageCode &fragmentCode) {
        const MaterialShader &shader = *fragmentCode.source;
        read("float", "alphaCutoff");
        const Quick3DStage vertex = adopt(vertexCode, {"vertex"});
        const Quick3DStage fragment = adopt(fragmentCode, {"surface", "plainSurface"});
        const bool hasCoat = mentions(shader, "clearcoat");
        const QByteArray last =
            QByteArray("\nvoid POST_PROCESS() {\n") +
            (hasCoat ? "    COLOR_SUM.rgb = vitrineUnderCoat(COLOR_SUM.rgb);\n" : "") +
            (premultiplies(m_pass)
                 ? "    if (vitrineBlends)\n        COLOR_SUM.rgb = vitrinePremultiplied(COLOR_SUM.rgb, COLOR_SUM.a);\n"
                 : "") +
            "}\n";
        return {finished(vertexCode, piece("morph.glsl"), vertex,
                         filled("surface.vert", movesVertices(shader) ? "    vitrine_vertex(moved);\n" : "")),
                finished(fragmentCode, piece("derivatives.glsl") + piece("tones.glsl"), fragment,
                         piece("surface.frag") + (hasCoat ? piece("clearcoat.frag") : "") + last),
                m_uniforms};
    }

private:
    void report(const StageCode &stage, int line, const QString &cause) {
        const Diagnostic error{Severity::Error, stage.source ? stage.placeOfLine(line) : m_pass.place, cause};
        if (std::ranges::count(m_diagnostics, error) == 0)
            m_diagnostics.push_back(error);
        m_compiles = false;
    }

    QByteArray read(const QByteArray &glslType, const QByteArray &name) {
        if (std::ranges::count(m_uniforms, name, &Quick3DUniform::name) == 0)
            m_uniforms.push_back({glslType, name});
        return name;
    }

    QByteArray valueOf(const QByteArray &uniform) {
        using Type = MaterialProperty::Type;
        const bool isMember = uniform.startsWith("properties.");
        const QByteArray name = uniform.mid(uniform.indexOf('.') + 1);
        const MaterialProperty *property = m_description.property(name);
        if (property && property->type == Type::Texture2D)
            return read("sampler2D", textureInputPrefix + name);
        // Qt makes a color linear.
        if (property && isMember)
            return read(property->glslType().toLatin1(),
                        property->type == Type::Color && !property->srgb ? rawColorPrefix + name : name);
        if (isMember || property)
            return isMember ? QByteArray() : standardValues().value(name);
        if (name == "time" || name == "alphaCutoff")
            return read("float", name);
        const MaterialProperty *moved = name.endsWith("Transform") ? m_description.property(name.chopped(9)) : nullptr;
        return moved && moved->type == Type::Texture2D ? read("mat4", name) : standardValues().value(name);
    }

    Quick3DStage adopt(const StageCode &stage, const QByteArrayList &entries) {
        Quick3DStage adopted = toQuick3DStage({stage.stage, checkableCode(stage.code, GlslDialect::OpenGL)}, entries,
                                              [this](const QByteArray &name) { return valueOf(name); });
        for (const GlslMessage &error : adopted.errors)
            report(stage, error.line, error.cause);
        return adopted;
    }

    void passOn(const QByteArray &type, const QByteArray &name, int arraySize) {
        for (const auto &[partType, part] : varyingParts(type, name, arraySize)) {
            const QByteArray varying = "vitrineVarying" + QByteArray::number(m_varyings.count('\n'));
            m_varyings += "VARYING " + partType + ' ' + varying + ";\n";
            m_sent += "    " + varying + " = " + part + ";\n";
            m_received += "    " + part + " = " + varying + ";\n";
        }
    }

    QByteArray attributes(const StageCode &code, const Quick3DStage &stage) {
        static const QHash<QByteArray, QByteArray> values{
            {"vertexPosition", "vec4(VERTEX, 1.0)"},        {"vertexNormal", "vec4(NORMAL, 1.0)"},
            {"vertexTangent", "vec4(TANGENT, handedness)"}, {"vertexColor", "COLOR"},
            {"vertexTexCoord", "vec4(UV0, 0.0, 1.0)"},      {"vertexTexCoord1", "vec4(UV1, 0.0, 1.0)"}};
        QByteArray statements;
        for (const StageVariable &input : stage.inputs) {
            if (!values.contains(input.name))
                report(code, input.line, QString("a mesh of Qt Quick 3D has no attribute \"%1\"").arg(input.name));
            statements += "    vitrine_" + input.name + " = " + input.type + '(' + values[input.name] + ");\n";
        }
        return statements;
    }

    QByteArray result(const StageCode &code, const Quick3DStage &stage) {
        if (stage.outputs.empty()) {
            report(code, 0, "the shader writes no colour");
            return {};
        }
        const StageVariable &output = stage.outputs.front();
        const QByteArray name = "vitrine_" + output.name + (output.arraySize > 0 ? "[0]" : "");
        const QByteArray start = "    vec4 light = " + (output.type == "vec3" ? "vec4(" + name + ", 1.0)" : name) +
                                 ";\n    light.a = vitrineBlends ? clamp(light.a, 0.0, 1.0) : 1.0;\n";
        // What filters the picture behind is a factor: no curve applies to it, and it must not wear the alpha away.
        const auto [source, destination] = std::pair(m_pass.blending.sourceRgb, m_pass.blending.destinationRgb);
        if ((source == Factor::Zero && destination == Factor::SourceColor) ||
            (source == Factor::DestinationColor && destination == Factor::Zero))
            return start + "    FRAGCOLOR = vec4(vitrineEncoded(light.rgb), 1.0);\n";
        return start + "    FRAGCOLOR = vec4(vitrineShown(light.rgb)" + (premultiplies(m_pass) ? " * light.a" : "") +
               ", light.a);\n";
    }

    QByteArray finished(const StageCode &code, const QByteArray &head, const Quick3DStage &body,
                        const QByteArray &tail) {
        const QByteArray before = QByteArray("// ") + generatedBanner + '\n' + head;
        if (m_compiles)
            compile(code, before, body.code + tail);
        QByteArrayList lines = body.code.split('\n');
        lines.removeIf([](const QByteArray &line) { return line.trimmed().isEmpty(); });
        return before + '\n' + lines.join('\n') + '\n' + tail;
    }

    /// As Qt will: for Vulkan, in GLSL 4.40.
    void compile(const StageCode &code, const QByteArray &head, const QByteArray &rest) {
        QByteArray before = "#version 440\n" + piece("keywords.glsl");
        for (const Quick3DUniform &uniform : m_uniforms)
            before += (uniform.glslType == "sampler2D" ? "layout(binding = 1) uniform " : "") + uniform.glslType + ' ' +
                      uniform.name + ";\n";
        before += head;
        for (const GlslMessage &message : reflectGlsl({{code.stage, before + rest}}, GlslDialect::Vulkan).messages) {
            if (message.severity == Severity::Error)
                report(code, message.line - int(before.count('\n')),
                       QString(message.cause).remove("vitrine_") + " (when compiled for Qt Quick 3D)");
        }
    }

    const MaterialDescription &m_description;
    const MaterialPass &m_pass;
    bool m_compiles;
    Diagnostics &m_diagnostics;
    std::vector<Quick3DUniform> m_uniforms;
    QByteArray m_varyings;
    QByteArray m_sent;
    QByteArray m_received;
};

} // namespace

bool premultiplies(const MaterialPass &pass) {
    const Factor destination = pass.blending.destinationRgb;
    return pass.blending.sourceRgb == Factor::SourceAlpha && destination != Factor::SourceColor &&
           destination != Factor::OneMinusSourceColor;
}

Quick3DSnippets writeSnippets(const MaterialDescription &description, const MaterialPass &pass,
                              const std::vector<StageCode> &stages, bool compiles, Diagnostics &diagnostics) {
    SnippetWriter writer(description, pass, compiles, diagnostics);
    return surfaceOf(pass) ? writer.surface(stages.front(), stages.back())
                           : writer.whole(stages.front(), stages.back());
}

} // namespace Vitrine

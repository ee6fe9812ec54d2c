#include <Glsl/EsTranslation.h>

#include "EsUniforms.h"
#include "GlslangShader.h"

#include <Glsl/GlslConversion.h>

#include <QMap>
#include <QRegularExpression>

#include <glslang/SPIRV/GlslangToSpv.h>
#include <spirv_cross_c.h>

#include <memory>

namespace Vitrine {
namespace {

struct Untranslatable {
    QString cause;
};

/// The names of a stage's outputs, by the locations that its source gives.
using OutputNames = QMap<unsigned, QByteArray>;

void compileOrThrow(GlslangShader &shader) {
    static const QRegularExpression firstError(R"(ERROR: (?:\d+:\d+: )?(?:'' : )?(.*))");
    if (!shader.compile())
        throw Untranslatable{firstError.match(shader.get().getInfoLog()).captured(1).simplified()};
}

std::vector<unsigned> toSpirv(const GlslSource &source) {
    // SPIR-V needs version 330, and refuses the old names that drivers still take in any version.
    const int declared = declaredVersion(source.code).number;
    GlslangShader shader({source.stage, convertGlsl(source, {std::min(declared, 140)}, {std::max(declared, 330)}).code},
                         GlslDialect::OpenGL);
    shader.targetSpirv();
    compileOrThrow(shader);
    glslang::TProgram program;
    program.addShader(&shader.get());
    if (!program.link(shader.rules()))
        throw Untranslatable{QString(program.getInfoLog()).simplified()};
    std::vector<unsigned> words;
    glslang::GlslangToSpv(*program.getIntermediate(shader.get().getStage()), words);
    return words;
}

class EsWriter {
public:
    explicit EsWriter(const std::vector<unsigned> &spirv) {
        spvc_context context = nullptr;
        if (spvc_context_create(&context) != SPVC_SUCCESS)
            throw std::bad_alloc();
        m_context.reset(context);
        spvc_parsed_ir parsed = nullptr;
        require(spvc_context_parse_spirv(context, spirv.data(), spirv.size(), &parsed));
        require(spvc_context_create_compiler(context, SPVC_BACKEND_GLSL, parsed, SPVC_CAPTURE_MODE_TAKE_OWNERSHIP,
                                             &m_compiler));
        require(spvc_compiler_create_shader_resources(m_compiler, &m_resources));
    }

    /// OpenGL ES 3.0 joins stages by name alone, and has no blocks between them.
    OutputNames joinByName(ShaderStage stage, const OutputNames &before) {
        OutputNames outputs;
        if (stage != ShaderStage::Vertex) {
            for (const spvc_reflected_resource &input : resources(SPVC_RESOURCE_TYPE_STAGE_INPUT))
                name(input, before.value(takeLocation(input), input.name));
        }
        for (const spvc_reflected_resource &output : resources(SPVC_RESOURCE_TYPE_STAGE_OUTPUT)) {
            if (stage != ShaderStage::Fragment)
                name(output, outputs[takeLocation(output)] = output.name);
            else if (spvc_compiler_get_decoration(m_compiler, output.id, SpvDecorationIndex) > 0)
                require(spvc_compiler_require_extension(m_compiler, "GL_EXT_blend_func_extended"));
        }
        outputs.remove(noLocation);
        return outputs;
    }

    QByteArray write(int version) {
        spvc_compiler_options options = nullptr;
        require(spvc_compiler_create_compiler_options(m_compiler, &options));
        spvc_compiler_options_set_uint(options, SPVC_COMPILER_OPTION_GLSL_VERSION, unsigned(version));
        for (const auto option :
             {SPVC_COMPILER_OPTION_GLSL_ES, SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_FLOAT_PRECISION_HIGHP,
              SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_INT_PRECISION_HIGHP})
            spvc_compiler_options_set_bool(options, option, SPVC_TRUE);
        spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_GLSL_FORCE_FLATTENED_IO_BLOCKS, version < 320);
        require(spvc_compiler_install_compiler_options(m_compiler, options));
        const char *code = nullptr;
        require(spvc_compiler_compile(m_compiler, &code));
        return code;
    }

private:
    static constexpr unsigned noLocation = ~0U;

    void require(spvc_result result) const {
        if (result != SPVC_SUCCESS)
            throw Untranslatable{spvc_context_get_last_error_string(m_context.get())};
    }

    [[nodiscard]] std::span<const spvc_reflected_resource> resources(spvc_resource_type type) const {
        const spvc_reflected_resource *first = nullptr;
        size_t count = 0;
        require(spvc_resources_get_resource_list_for_type(m_resources, type, &first, &count));
        return {first, count};
    }

    unsigned takeLocation(const spvc_reflected_resource &variable) {
        if (!spvc_compiler_has_decoration(m_compiler, variable.id, SpvDecorationLocation))
            return noLocation;
        const unsigned location = spvc_compiler_get_decoration(m_compiler, variable.id, SpvDecorationLocation);
        spvc_compiler_unset_decoration(m_compiler, variable.id, SpvDecorationLocation);
        return location;
    }

    /// A block's members are named after its instance, which each stage was free to name.
    void name(const spvc_reflected_resource &variable, const QByteArray &text) {
        const bool isBlock = spvc_compiler_has_decoration(m_compiler, variable.base_type_id, SpvDecorationBlock);
        const QByteArray end = m_instances.contains(text) ? "Out" : "";
        if (isBlock)
            m_instances << text;
        spvc_compiler_set_name(m_compiler, variable.id, (isBlock ? "vitrine" + text + end : text).constData());
    }

    std::unique_ptr<spvc_context_s, decltype(&spvc_context_destroy)> m_context{nullptr, spvc_context_destroy};
    spvc_compiler m_compiler = nullptr;
    spvc_resources m_resources = nullptr;
    QByteArrayList m_instances; ///< A geometry stage, whose blocks stay blocks, may read and write one name.
};

/// The pragma and all that follows it.
QByteArray assignedLines(const QByteArray &code) {
    const qsizetype start = code.lastIndexOf(assignedUniformsPragma);
    return start < 0 ? QByteArray() : code.mid(start);
}

} // namespace

EsProgram translateForEs(std::vector<GlslSource> sources, int version) {
    OutputNames outputs;
    try {
        for (GlslSource &source : sources) {
            if (source.stage == ShaderStage::Geometry && !source.code.isEmpty() && version < 320)
                throw Untranslatable{"a geometry stage needs OpenGL ES 3.2"};
        }
        for (GlslSource &source : sources) {
            if (source.code.isEmpty())
                continue;
            if (const GlslVersion written = declaredVersion(source.code); written.es) {
                source.code = convertGlsl(source, written, {version, true}).code;
            } else {
                EsWriter writer(toSpirv(source));
                outputs = writer.joinByName(source.stage, outputs);
                const QByteArray assigned = assignedLines(source.code);
                source.code = withSettableUniforms(writer.write(version), assigned.split('\n').front().split(' '));
                source.code += assigned;
            }
            GlslangShader result(source, GlslDialect::OpenGL);
            compileOrThrow(result);
        }
    } catch (const Untranslatable &failure) {
        return {{}, failure.cause};
    }
    return {std::move(sources), {}};
}

} // namespace Vitrine

#include <Vitrine/GlslReflection.h>

#include "GlslangShader.h"
#include "StageInterface.h"

#include <Glsl/GlslTokens.h>

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <memory>

namespace Vitrine {
namespace {

/// glslang walks its tree by recursion, so the depth that one expression can reach is bounded.
constexpr int maxOperators = 2000;

/// The line of the first expression with too many operators, or 0.
int lineOfOverlongExpression(const QByteArray &code) {
    int operators = 0;
    for (const GlslToken &token : tokenize(code)) {
        if (token.text == ";" || token.text == ",")
            operators = 0;
        else if (token.text.size() == 1 && QByteArrayView("+-*/%&|^?[({=<>!~").contains(token.text) &&
                 ++operators > maxOperators)
            return token.line;
    }
    return 0;
}

void readLog(std::string_view log, ShaderStage stage, std::vector<GlslMessage> &messages) {
    static const QRegularExpression entry(R"(^(ERROR|WARNING): (?:\d+:(\d+): )?(?:Linking (\w+) .*?stages?: )?(.*)$)",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression summary(R"(compilation terminated|^\d+ compilation errors)");
    const QString text = QString::fromUtf8(log.data(), qsizetype(log.size()));
    for (const QRegularExpressionMatch &match : entry.globalMatch(text)) {
        QString cause = match.captured(4).simplified();
        if (cause.contains(summary))
            continue;
        cause.remove(QRegularExpression("^'' : ")).replace("' : ", "': ");
        if (cause.endsWith(':')) // The next lines hold the two declarations that differ.
            cause += ' ' + text.sliced(match.capturedEnd()).section('\n', 1, 2).simplified();
        const QString linked = match.captured(3);
        messages.push_back(
            {match.captured(1) == "ERROR" ? Severity::Error : Severity::Warning,
             linked == "vertex" ? ShaderStage::Vertex : (linked == "geometry" ? ShaderStage::Geometry : stage),
             match.captured(2).toInt(), cause});
    }
}

void checkInputs(const GlslSource &source, const StageInterface &stage, const StageInterface &before,
                 std::vector<GlslMessage> &messages) {
    QStringList written;
    for (const GlslVariable &output : before.outputs)
        written << output.name;
    for (const GlslVariable &input : stage.inputs) {
        // A geometry stage's inputs are arrays, and those of struct type are flattened under other names.
        if (!input.used || input.name.contains('['))
            continue;
        const auto output = std::ranges::find_if(before.outputs, [&](const GlslVariable &candidate) {
            return candidate.name == input.name || (input.location >= 0 && candidate.location == input.location);
        });
        const auto fail = [&](const QString &cause) {
            messages.push_back({Severity::Error, source.stage, lineOfWords(source.code, input.name.toLatin1()), cause});
        };
        if (output == before.outputs.end())
            fail(QString("the input \"%1\" is no output of the stage before%2")
                     .arg(input.name, didYouMean(input.name, written)));
        else if (output->type != input.type && !input.name.contains('.'))
            fail(QString("the input \"%1\" is a %2, but the stage before writes a %3")
                     .arg(input.name, input.type, output->type));
    }
}

/// The GLSL name of an OpenGL type constant that can stand in a block.
QString typeName(int glType) {
    static const QHash<int, const char *> names = {
        {0x1404, "int"},    {0x1405, "uint"},   {0x1406, "float"},  {0x140A, "double"}, {0x8B50, "vec2"},
        {0x8B51, "vec3"},   {0x8B52, "vec4"},   {0x8B53, "ivec2"},  {0x8B54, "ivec3"},  {0x8B55, "ivec4"},
        {0x8B56, "bool"},   {0x8B57, "bvec2"},  {0x8B58, "bvec3"},  {0x8B59, "bvec4"},  {0x8B5A, "mat2"},
        {0x8B5B, "mat3"},   {0x8B5C, "mat4"},   {0x8B65, "mat2x3"}, {0x8B66, "mat2x4"}, {0x8B67, "mat3x2"},
        {0x8B68, "mat3x4"}, {0x8B69, "mat4x2"}, {0x8B6A, "mat4x3"}, {0x8DC6, "uvec2"},  {0x8DC7, "uvec3"},
        {0x8DC8, "uvec4"},  {0x8FFC, "dvec2"},  {0x8FFD, "dvec3"},  {0x8FFE, "dvec4"},  {0x8F46, "dmat2"},
        {0x8F47, "dmat3"},  {0x8F48, "dmat4"}};
    return names.value(glType, "");
}

void reflect(glslang::TProgram &program, const std::vector<StageInterface> &stages, GlslReflection &result) {
    program.buildReflection(EShReflectionSeparateBuffers);
    for (int index = 0; index < program.getNumUniformBlocks(); ++index) {
        const glslang::TObjectReflection &block = program.getUniformBlock(index);
        result.blocks.push_back({QString::fromStdString(block.name), block.size});
    }
    QSet<QString> used;
    for (int index = 0; index < program.getNumUniformVariables(); ++index) {
        const glslang::TObjectReflection &uniform = program.getUniform(index);
        const QString name = QString::fromStdString(uniform.name);
        if (uniform.index < 0 || size_t(uniform.index) >= result.blocks.size())
            used << name;
        else
            result.blocks[size_t(uniform.index)].members.push_back(
                {name, typeName(uniform.glDefineType), uniform.size > 1 ? uniform.size : 0, -1, uniform.offset, true});
    }
    QSet<QString> listed;
    for (const StageInterface &stage : stages) {
        for (GlslVariable uniform : stage.uniforms) {
            uniform.used = used.contains(uniform.name) || used.contains(uniform.name + "[0]");
            if (const QString key = uniform.name + ' ' + uniform.type; !listed.contains(key)) {
                listed << key;
                result.uniforms.push_back(uniform);
            }
        }
    }
    result.inputs = stages.front().inputs;
}

const GlslVariable *findVariable(const std::vector<GlslVariable> &variables, const QString &name) {
    const auto found = std::ranges::find(variables, name, &GlslVariable::name);
    return found == variables.end() ? nullptr : &*found;
}

} // namespace

bool GlslReflection::hasErrors() const {
    return std::ranges::find(messages, Severity::Error, &GlslMessage::severity) != messages.end();
}

const GlslVariable *GlslReflection::uniform(const QString &name) const {
    return findVariable(uniforms, name);
}

const GlslVariable *GlslReflection::input(const QString &name) const {
    return findVariable(inputs, name);
}

GlslReflection reflectGlsl(const std::vector<GlslSource> &sources, GlslDialect dialect) {
    std::vector<GlslSource> ordered = sources;
    std::ranges::stable_sort(ordered, {}, &GlslSource::stage);

    GlslReflection result;
    std::vector<std::unique_ptr<GlslangShader>> shaders;
    glslang::TProgram program; // Must be destroyed before its shaders.
    const auto ensureError = [&](ShaderStage stage) {
        if (!result.hasErrors())
            result.messages.push_back({Severity::Error, stage, 0, "the shader does not compile"});
    };
    for (const GlslSource &source : ordered) {
        if (const int line = lineOfOverlongExpression(source.code)) {
            result.messages.push_back(
                {Severity::Error, source.stage, line,
                 QString("this expression has more than the limit of %1 operators").arg(maxOperators)});
            continue;
        }
        GlslangShader &shader = *shaders.emplace_back(std::make_unique<GlslangShader>(source, dialect));
        const bool compiled = shader.compile();
        readLog(shader.get().getInfoLog(), source.stage, result.messages);
        if (!compiled)
            ensureError(source.stage);
        program.addShader(&shader.get());
    }
    if (ordered.empty() || result.hasErrors())
        return result;

    std::vector<StageInterface> stages;
    stages.reserve(ordered.size());
    for (const GlslSource &source : ordered)
        stages.push_back(readStageInterface(source, dialect));
    for (size_t index = 1; index < stages.size(); ++index)
        checkInputs(ordered[index], stages[index], stages[index - 1], result.messages);
    if (result.hasErrors())
        return result;

    const bool linked = program.link(shaders.front()->rules());
    readLog(program.getInfoLog(), ordered.back().stage, result.messages);
    if (!linked)
        ensureError(ordered.back().stage);
    if (!result.hasErrors())
        reflect(program, stages, result);
    return result;
}

} // namespace Vitrine

#include "Shaders.h"

#include "device/Device.h"

#include <Glsl/EsTranslation.h>
#include <Glsl/GlslTokens.h>
#include <Vitrine/Files.h>

#include <QDir>

namespace Vitrine {
namespace {

constexpr const char *vertexPathProperty = "vertexPath";
constexpr const char *fragmentPathProperty = "fragmentPath";

void expand(const QString &path, QStringList &included, QByteArray &code) {
    if (included.contains(path))
        return;
    included << path;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        code += "#error cannot read " + path.toUtf8() + '\n';
        return;
    }
    while (!file.atEnd()) {
        const QByteArray line = file.readLine();
        if (line.startsWith("#include \""))
            expand(QDir::cleanPath(path + "/../" + line.split('"')[1]), included, code);
        else
            code += line;
    }
}

QByteArray headerFor(const Device &device) {
    if (!device.es)
        return "#version 330\n";
    QByteArray header = "#version " + QByteArray::number(device.esShaderVersion()) + " es\n";
    if (device.dualSourceBlending)
        header += "#extension GL_EXT_blend_func_extended : enable\n";
    // World positions, depths and data in textures need all their bits, and a sampler's default is 8.
    for (const char *type : {"float", "int", "sampler2D", "samplerCube", "sampler2DShadow"})
        header += QByteArray("precision highp ") + type + ";\n";
    return header;
}

/// A program that cannot be translated fails in the driver, with the reason as its error.
std::vector<GlslSource> forDevice(const std::vector<GlslSource> &sources) {
    const Device &device = Device::get();
    const GlslVersion first = declaredVersion((sources.front().code.isEmpty() ? sources.back() : sources.front()).code);
    const auto isReady = [&](const GlslSource &source) {
        return source.code.isEmpty() || (first.es && declaredVersion(source.code) == first);
    };
    if (!device.es || std::ranges::all_of(sources, isReady))
        return sources;
    EsProgram program = translateForEs(sources, device.esShaderVersion());
    if (program.failure.isEmpty())
        return program.sources;
    const QByteArray error = "#version 300 es\n#error it cannot be translated for this version of OpenGL ES: " +
                             program.failure.simplified().toLatin1() + '\n';
    return {{ShaderStage::Vertex, error}, {ShaderStage::Geometry, {}}, {ShaderStage::Fragment, error}};
}

} // namespace

ShaderSource builtInShader(const QString &name, const QByteArrayList &defines, const QByteArray &preamble) {
    ShaderSource source{":/vitrine/shaders/" + name};
    QStringList included;
    expand(source.path, included, source.code);
    QByteArray lines = preamble;
    for (const QByteArray &define : defines)
        lines += "#define " + define + '\n';
    const QByteArray version = source.code.left(source.code.indexOf('\n') + 1);
    const bool isPortable = version.trimmed() == "#version 300 es";
    source.code.replace(0, version.size(), (isPortable ? headerFor(Device::get()) : version) + lines);
    return source;
}

Qt3DRender::QShaderProgram *makeProgram(const ShaderSource &vertex, const ShaderSource &fragment,
                                        const ShaderSource &geometry) {
    auto *program = new Qt3DRender::QShaderProgram;
    const std::vector<GlslSource> stages = forDevice({{ShaderStage::Vertex, vertex.code},
                                                      {ShaderStage::Geometry, geometry.code},
                                                      {ShaderStage::Fragment, fragment.code}});
    program->setVertexShaderCode(stages[0].code);
    program->setGeometryShaderCode(stages[1].code);
    program->setFragmentShaderCode(stages[2].code);
    program->setProperty(vertexPathProperty, vertex.path);
    program->setProperty(fragmentPathProperty, fragment.path);
    return program;
}

Diagnostics driverErrors(const Qt3DRender::QShaderProgram &program) {
    // One log serves all stages and does not say which failed, so the error names both files.
    const QString fragment = program.property(fragmentPathProperty).toString();
    const QString vertex = program.property(vertexPathProperty).toString();
    QString cause = "the graphics driver refuses this shader";
    if (!vertex.isEmpty() && vertex != fragment)
        cause += QString(" or \"%1\"").arg(vertex);
    QStringList lines = program.log().split('\n', Qt::SkipEmptyParts);
    lines.removeDuplicates();
    return {{Severity::Error, {fragment}, cause + ": " + lines.mid(0, 5).join("; ")}};
}

} // namespace Vitrine

#include "Shaders.h"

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

} // namespace

ShaderSource builtInShader(const QString &name, const QByteArrayList &defines) {
    ShaderSource source{":/vitrine/shaders/" + name};
    QStringList included;
    expand(source.path, included, source.code);
    QByteArray lines;
    for (const QByteArray &define : defines)
        lines += "#define " + define + '\n';
    source.code.insert(source.code.indexOf('\n') + 1, lines);
    return source;
}

Qt3DRender::QShaderProgram *makeProgram(const ShaderSource &vertex, const ShaderSource &fragment,
                                        const ShaderSource &geometry) {
    auto *program = new Qt3DRender::QShaderProgram;
    program->setVertexShaderCode(vertex.code);
    program->setFragmentShaderCode(fragment.code);
    program->setGeometryShaderCode(geometry.code);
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

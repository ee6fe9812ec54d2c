#include "glsl/GlslConversion.h"

#include "glsl/GlslText.h"

#include <QRegularExpression>

#include <numeric>

namespace Vitrine {
namespace {

/// The words of a preprocessor line without the `#`, or none for any other line.
QByteArrayList directiveOf(const QByteArray &line) {
    const QByteArray text = line.trimmed();
    return text.startsWith('#') ? text.sliced(1).replace(':', ' ').simplified().split(' ') : QByteArrayList();
}

/// Gives the words of GLSL 1.00 to 1.40 their later names. Lines stay where they are.
QByteArray modernized(const QByteArray &code, ShaderStage stage, bool isBefore130) {
    static const QRegularExpression word(R"(\bgl_FragData\s*\[\s*0\s*\]|\b\w+)");
    static const QRegularExpression lookup(R"(^texture(?:1D|2D|3D|Cube)((?:Proj)?(?:Lod|Grad)?)(?:EXT|ARB)?$)");
    static const QStringList laterKeywords{"texture", "smooth", "layout", "noperspective", "uint", "case"};

    const QString text = QString::fromLatin1(code);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        QString name = match.captured();
        if (name == "attribute")
            name = "in";
        else if (name == "varying")
            name = stage == ShaderStage::Vertex ? "out" : "in";
        else if (name == "gl_FragColor" || name.startsWith("gl_FragData"))
            name = "vitrineFragColor" + QString(name.count('\n'), '\n');
        else if (name == "gl_FragDepthEXT")
            name = "gl_FragDepth";
        else if (isBefore130 && laterKeywords.contains(name))
            name += '_';
        else if (name.startsWith("texture"))
            name.replace(lookup, "texture\\1");
        result += QStringView(text).sliced(copied, match.capturedStart() - copied);
        result += name;
        copied = match.capturedEnd();
    }
    return (result + text.sliced(copied)).toLatin1();
}

/// Desktop GLSL ignores these statements, but Qt defines their qualifiers as nothing, and the rest is a syntax error.
QByteArray withoutPrecisionStatements(const QByteArray &code) {
    static const QRegularExpression statement(R"(\bprecision\s+\w+\s+\w+\s*;)");
    QString text = QString::fromLatin1(code);
    for (auto match = statement.match(text); match.hasMatch(); match = statement.match(text, match.capturedStart()))
        text.replace(match.capturedStart(), match.capturedLength(), QString(match.captured().count('\n'), '\n'));
    return text.toLatin1();
}

} // namespace

GlslVersion declaredVersion(const QByteArray &code) {
    const QByteArray text = withoutComments(code).trimmed();
    const QByteArrayList words = directiveOf(text.left(text.indexOf('\n')));
    if (words.size() < 2 || words[0] != "version")
        return {};
    const int number = words[1].toInt();
    return {number, number == 100 || words.value(2) == "es"};
}

void convertGlsl(StageCode &stage, GlslVersion from, GlslVersion to) {
    static const QByteArrayList builtInLater{"GL_OES_standard_derivatives", "GL_EXT_shader_texture_lod",
                                             "GL_EXT_frag_depth", "GL_OES_texture_3D", "GL_EXT_draw_buffers"};
    static const QByteArrayList builtInOnDesktop{"GL_EXT_geometry_shader", "GL_OES_geometry_shader",
                                                 "GL_EXT_shader_io_blocks", "GL_OES_shader_io_blocks"};
    const bool dropsPrecision = !to.es && stage.code.contains("precision");
    if (from == to && declaredVersion(stage.code) == to && !dropsPrecision)
        return;

    // Comments go, as one that spans lines could swallow what is inserted.
    QByteArray code = withoutComments(stage.code);
    const bool modernizes = from.isLegacy() && !to.isLegacy();
    const bool hasVersion = declaredVersion(code).number != 0;
    if (modernizes)
        code = modernized(code, stage.stage, from.number < 130);
    if (dropsPrecision)
        code = withoutPrecisionStatements(code);
    QByteArrayList lines = code.split('\n');

    // Declarations must follow the last #extension, and the conditional around it.
    qsizetype prologueEnd = 0;
    int depth = 0;
    bool extensionIsOpen = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QByteArrayList words = directiveOf(lines[index]);
        const QByteArray name = words.value(0);
        depth += int(name.startsWith("if")) - int(name == "endif");
        const bool isBuiltIn = name == "extension" && ((modernizes && builtInLater.contains(words.value(1))) ||
                                                       (!to.es && builtInOnDesktop.contains(words.value(1))));
        if ((name == "version" && hasVersion) || isBuiltIn)
            lines[index].clear();
        extensionIsOpen = extensionIsOpen || name == "extension";
        if (extensionIsOpen && depth == 0) {
            prologueEnd = index + 1;
            extensionIsOpen = false;
        }
    }

    stage.sourceLines.resize(size_t(lines.size()));
    std::iota(stage.sourceLines.begin(), stage.sourceLines.end(), 0);
    const auto insert = [&](qsizetype index, const QByteArray &line) {
        lines.insert(index, line);
        stage.sourceLines.insert(stage.sourceLines.begin() + index, 0);
    };
    if (code.contains("vitrineFragColor"))
        insert(prologueEnd, "out highp vec4 vitrineFragColor;");
    if (to.es && !from.es)
        insert(prologueEnd, "precision highp float; precision highp int; precision highp sampler2D;");
    insert(0, "#version " + QByteArray::number(to.number) + (to.es && to.number >= 300 ? " es" : ""));
    stage.code = lines.join('\n');
}

} // namespace Vitrine

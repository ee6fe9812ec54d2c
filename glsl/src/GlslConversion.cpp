#include <Glsl/GlslConversion.h>

#include <Glsl/GlslDeclarations.h>

#include <QHash>

#include <algorithm>
#include <numeric>

namespace Vitrine {
namespace {

constexpr const char *fragmentOutput = "vitrineFragColor";

/// From `texture2DLodEXT` to `textureLod`, and so on.
QHash<QByteArray, QByteArray> laterLookupNames() {
    QHash<QByteArray, QByteArray> names;
    for (const QByteArray dimension : {"1D", "2D", "3D", "Cube"}) {
        for (const QByteArray kind : {"", "Lod", "Grad", "Proj", "ProjLod", "ProjGrad"}) {
            for (const QByteArray vendor : {"", "EXT", "ARB"})
                names["texture" + dimension + kind + vendor] = "texture" + kind;
        }
    }
    return names;
}

/// Gives the words of GLSL 1.00 to 1.40 their later names.
void modernize(GlslTokens &tokens, ShaderStage stage, bool isBefore130) {
    static const QHash<QByteArray, QByteArray> lookups = laterLookupNames();
    static const QByteArrayList laterKeywords{"texture", "smooth", "layout", "noperspective", "uint", "case"};
    static const QByteArrayList firstElement{"[", "0", "]"};
    for (size_t index = 0; index < tokens.size(); ++index) {
        QByteArray &name = tokens[index].text;
        if (name == "gl_FragData" && matchesAt(tokens, index + 1, firstElement))
            eraseText(std::span(tokens).subspan(index + 1, size_t(firstElement.size())));
        if (name == "attribute")
            name = "in";
        else if (name == "varying")
            name = stage == ShaderStage::Vertex ? "out" : "in";
        else if (name == "gl_FragColor" || name == "gl_FragData")
            name = fragmentOutput;
        else if (name == "gl_FragDepthEXT")
            name = "gl_FragDepth";
        else if (isBefore130 && laterKeywords.contains(name))
            name += '_';
        else
            name = lookups.value(name, name);
    }
}

void erasePrecisionStatements(GlslTokens &tokens) {
    for (size_t index = 0; index + 3 < tokens.size(); ++index) {
        const std::span statement = std::span(tokens).subspan(index, 4);
        if (statement[0].text == "precision" && isWord(statement[1]) && isWord(statement[2]) &&
            statement[3].text == ";")
            eraseText(statement);
    }
}

bool isBuiltInExtension(const QByteArray &name, bool modernizes, GlslVersion to) {
    static const QByteArrayList builtInLater{"GL_OES_standard_derivatives", "GL_EXT_shader_texture_lod",
                                             "GL_EXT_frag_depth", "GL_OES_texture_3D", "GL_EXT_draw_buffers"};
    static const QByteArrayList builtInOnDesktop{"GL_EXT_geometry_shader", "GL_OES_geometry_shader",
                                                 "GL_EXT_shader_io_blocks", "GL_OES_shader_io_blocks"};
    return (modernizes && builtInLater.contains(name)) || (!to.es && builtInOnDesktop.contains(name));
}

/// Declarations must follow the last #extension, and the conditional around it. 0 if there is none.
int lastLineOfExtensions(const std::vector<GlslDirective> &directives) {
    int line = 0;
    bool extensionIsOpen = false;
    for (const GlslDirective &directive : directives) {
        extensionIsOpen |= directive.name == "extension";
        if (extensionIsOpen && directive.depthAfter == 0) {
            line = directive.tokens.back().line;
            extensionIsOpen = false;
        }
    }
    return line;
}

} // namespace

QByteArray withoutPrecisionStatements(const QByteArray &code) {
    GlslTokens tokens = tokenize(code);
    erasePrecisionStatements(tokens);
    return join(tokens);
}

ConvertedGlsl convertGlsl(const GlslSource &source, GlslVersion from, GlslVersion to) {
    // Comments go, as one that spans lines could swallow what is inserted.
    GlslTokens tokens = tokenize(source.code, GlslComments::TurnIntoSpaces);
    const auto hasWord = [&](const QByteArray &word) { return std::ranges::count(tokens, word, &GlslToken::text) > 0; };
    const GlslVersion declared = declaredVersion(source.code);
    const bool dropsPrecision = !to.es && hasWord("precision");
    if (from == to && declared == to && !dropsPrecision)
        return {source.code};

    const bool modernizes = from.isLegacy() && !to.isLegacy();
    if (modernizes)
        modernize(tokens, source.stage, from.number < 130);
    if (dropsPrecision)
        erasePrecisionStatements(tokens);
    const bool needsSecondSource =
        to.es && !from.es && std::ranges::any_of(findDeclarations(tokens), [](const GlslDeclaration &declaration) {
            return !declaration.layout("index").isEmpty();
        });
    const std::vector<GlslDirective> directives = findDirectives(tokens);
    for (const GlslDirective &directive : directives) {
        if ((directive.name == "version" && declared.number != 0) ||
            (directive.name == "extension" && isBuiltInExtension(directive.argument, modernizes, to)))
            eraseText(directive.tokens);
    }

    QByteArrayList lines = join(tokens).split('\n');
    std::vector<int> sourceLines(size_t(lines.size()));
    std::iota(sourceLines.begin(), sourceLines.end(), 0);
    const auto insert = [&](int index, const QByteArray &line) {
        lines.insert(index, line);
        sourceLines.insert(sourceLines.begin() + index, 0);
    };
    const int prologueEnd = lastLineOfExtensions(directives);
    if (hasWord(fragmentOutput))
        insert(prologueEnd, "out highp vec4 " + QByteArray(fragmentOutput) + ';');
    if (to.es && !from.es)
        insert(prologueEnd, "precision highp float; precision highp int; precision highp sampler2D;");
    if (needsSecondSource)
        insert(0, "#extension GL_EXT_blend_func_extended : enable");
    insert(0, "#version " + QByteArray::number(to.number) + (to.es && to.number >= 300 ? " es" : ""));
    return {lines.join('\n'), sourceLines};
}

} // namespace Vitrine

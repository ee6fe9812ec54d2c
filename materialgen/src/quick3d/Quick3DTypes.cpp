#include <MaterialGen/Quick3DTypes.h>

#include "quick3d/Limits.h"
#include "quick3d/Snippets.h"

#include <MaterialGen/LitShaders.h>

#include <algorithm>

namespace Vitrine {
namespace {

using ValueType = MaterialProperty::Type;

QString indented(const QString &lines, int levels = 1) {
    QStringList result = lines.split('\n');
    for (QString &line : result)
        line.prepend(QString(line.isEmpty() ? 0 : 4 * levels, ' '));
    return result.join('\n');
}

QString qmlType(const QByteArray &glslType) {
    if (glslType.startsWith("vec"))
        return "vector" + glslType.right(1) + 'd';
    return glslType == "float" ? "real" : (glslType == "mat4" ? "matrix4x4" : glslType);
}

QString declaration(const MaterialProperty &property) {
    const QString numbers = defaultComponents(property, [](double value) { return QString::number(value, 'g', 10); });
    QString type = qmlType(property.glslType().toLatin1());
    QString value = property.componentCount() > 1 ? "Qt." + type + '(' + numbers + ')' : numbers;
    if (property.type == ValueType::Color) {
        type = "color";
        value = "Qt.rgba(" + numbers + ')';
    } else if (property.type == ValueType::Bool) {
        value = property.defaultValue[0] != 0 ? "true" : "false";
    } else if (property.type == ValueType::Texture2D) {
        type = "Texture";
        value = "null";
    }
    return (propertyComment(property) + "\nproperty " + type + ' ' + property.name + ": " + value).trimmed() + '\n';
}

class QmlWriter {
public:
    QmlWriter(const MaterialDescription &description, std::vector<Quick3DSnippets> passes)
        : m_description(description), m_passes(std::move(passes)) {}

    [[nodiscard]] OutputFiles files() const {
        const QString &type = m_description.type;
        OutputFiles files{{type + "Material.qml", document(m_description.doc, material())}};
        if (m_passes.size() > 1)
            files.push_back({type + "Model.qml", document("Draws each pass of a " + type + "Material.", model())});
        for (size_t index = 0; index < m_passes.size(); ++index) {
            files.push_back({shaderName(index) + ".vert", m_passes[index].vertex});
            files.push_back({shaderName(index) + ".frag", m_passes[index].fragment});
        }
        if (hasTextures())
            files.push_back({type + "White.ppm", QByteArray("P3\n# ") + generatedBanner + "\n1 1 255\n255 255 255\n"});
        return files;
    }

private:
    static QByteArray document(const QString &doc, const QString &object) {
        return QString("// %1\nimport QtQuick\nimport QtQuick3D\n\n%2\n")
            .arg(generatedBanner, (docComment(doc) + '\n' + object).trimmed())
            .toUtf8();
    }

    [[nodiscard]] QString shaderName(size_t pass) const {
        return m_description.type + "Material" + (pass > 0 ? '-' + QString::number(pass + 1) : QString());
    }
    [[nodiscard]] bool hasTextures() const {
        return std::ranges::count(m_description.properties, ValueType::Texture2D, &MaterialProperty::type) > 0;
    }
    [[nodiscard]] bool reads(const QString &uniform) const {
        return !m_description.property(uniform) && std::ranges::any_of(m_passes, [&](const Quick3DSnippets &pass) {
            return std::ranges::count(pass.uniforms, uniform.toLatin1(), &Quick3DUniform::name) > 0;
        });
    }

    [[nodiscard]] QString material() const {
        QString body = "id: root\n\n";
        for (const MaterialProperty &property : m_description.properties) {
            body += declaration(property);
            if (reads(property.name + "Transform"))
                body +=
                    "/// Its upper left three rows and columns turn (u, v, 1) into the coordinates of the texture.\n"
                    "property matrix4x4 " +
                    property.name + "Transform\n";
        }
        body += "\n/// Whether passes of the type TransparentAndOpaque blend.\nproperty bool alphaBlending: false\n"
                "/// Whether passes that name no faces to leave out draw the back ones too.\n"
                "property bool doubleSided: false\n"
                "/// The cutoff of a mask, or 0.\nproperty real alphaCutoff: 0\n";
        if (reads("time"))
            body += "/// In seconds. It is set on each frame while timeRuns is on.\nproperty real time\n"
                    "property bool timeRuns: true\n";
        if (m_passes.size() > 1) {
            QStringList later;
            for (size_t index = 1; index < m_passes.size(); ++index)
                later << "CustomMaterial {\n" + indented(pass(index)) + '}';
            body += "\n/// This material is the first pass. A " + m_description.type + "Model draws these too.\n" +
                    "readonly property list<CustomMaterial> laterPasses: [\n" + indented(later.join(",\n")) + "\n]\n";
        }
        body += '\n';
        if (hasTextures())
            body += "readonly property Texture vitrineWhite: Texture { source: Qt.resolvedUrl(\"" + m_description.type +
                    "White.ppm\") }\n";
        body += pass(0);
        if (reads("time"))
            body += "\nNumberAnimation on time { running: root.timeRuns; from: 0; to: 86400; duration: 86400000; "
                    "loops: Animation.Infinite }\n";
        return "CustomMaterial {\n" + indented(body) + '}';
    }

    /// Qt Quick 3D hands each property of a material to its shaders.
    [[nodiscard]] QString uniform(const Quick3DUniform &uniform, const MaterialPass &pass, bool isFirst) const {
        const QString name = uniform.name;
        const QString source = "root." + name.section('_', 1);
        const auto line = [&](const QString &type, const QString &value) {
            return "readonly property " + type + ' ' + name + ": " + value + '\n';
        };
        if (name.startsWith(textureInputPrefix))
            return line("TextureInput", "TextureInput { texture: " + source + " ?? root.vitrineWhite }");
        if (name.startsWith(rawColorPrefix))
            return line("vector4d", QString("Qt.vector4d(%1.r, %1.g, %1.b, %1.a)").arg(source));
        if (name == "vitrineBlends")
            return line("bool", pass.type == MaterialPass::Type::TransparentAndOpaque
                                    ? "root.alphaBlending"
                                    : (canBlend(pass) ? "true" : "false"));
        const MaterialProperty *property = m_description.property(name);
        return isFirst ? QString()
                       : line(property && property->srgb ? "color" : qmlType(uniform.glslType), "root." + name);
    }

    [[nodiscard]] QString pass(size_t index) const {
        const MaterialPass &pass = m_description.passes[index];
        QString lines;
        for (const Quick3DUniform &read : m_passes[index].uniforms)
            lines += uniform(read, pass, index == 0);
        lines += QString("\nshadingMode: CustomMaterial.%1\nvertexShader: Qt.resolvedUrl(\"%2.vert\")\nfragmentShader: "
                         "Qt.resolvedUrl(\"%2.frag\")\n")
                     .arg(surfaceOf(pass) ? "Shaded" : "Unshaded", shaderName(index));
        constexpr std::array culling{"root.doubleSided ? Material.NoCulling : Material.BackFaceCulling",
                                     "Material.BackFaceCulling", "Material.FrontFaceCulling", "Material.NoCulling"};
        lines += QString("cullMode: %1\n").arg(culling[size_t(pass.cull)]);
        if (pass.type == MaterialPass::Type::Background)
            lines += "depthDrawMode: Material.NeverDepthDraw\n";
        else if (surfaceOf(pass))
            lines += "depthDrawMode: root.alphaCutoff > 0 ? Material.OpaquePrePassDepthDraw : "
                     "Material.OpaqueOnlyDepthDraw\n";
        if (canBlend(pass))
            lines += QString("sourceBlend: vitrineBlends ? CustomMaterial.%1 : CustomMaterial.NoBlend\n"
                             "destinationBlend: CustomMaterial.%2\n")
                         .arg(premultiplies(pass) ? "One" : quick3DFactor(pass.blending.sourceRgb),
                              quick3DFactor(pass.blending.destinationRgb));
        return lines;
    }

    [[nodiscard]] QString model() const {
        QString body = QString("id: root\n\nproperty %1Material material: %1Material {}\n\nmaterials: [material]\n")
                           .arg(m_description.type);
        for (size_t index = 1; index < m_passes.size(); ++index) {
            QString lines = QString("materials: [root.material.laterPasses[%1]]\n").arg(index - 1);
            for (const char *shared : {"source", "geometry", "skin", "skeleton", "inverseBindPoses", "instancing",
                                       "castsShadows", "receivesShadows"})
                lines += QString("%1: root.%1\n").arg(shared);
            lines += "morphTargets: root.morphTargets // qmllint disable type\n"
                     "instanceRoot: root.instanceRoot ?? root\n"
                     "// Qt draws what blends from the back, and the rest from the front.\n";
            lines +=
                QString(
                    "depthBias: (root.material.laterPasses[%1].sourceBlend === CustomMaterial.NoBlend ? %2 : -%2)\n")
                    .arg(index - 1)
                    .arg(passBias(index));
            body += "\nModel {\n" + indented(lines) + "}\n";
        }
        return "Model {\n" + indented(body) + '}';
    }

    const MaterialDescription &m_description;
    std::vector<Quick3DSnippets> m_passes;
};

} // namespace

Quick3DTypes writeQuick3DTypes(const MaterialDescription &description, bool compiles) {
    Diagnostics diagnostics = checkQuick3DLimits(description);
    if (hasErrors(diagnostics))
        return {{}, diagnostics};
    const std::vector<Technique> techniques = assembleTechniques(description);
    const auto desktop = std::find_if(techniques.rbegin(), techniques.rend(), [](const Technique &technique) {
        return technique.format.api == ShaderFormat::Api::OpenGL;
    });
    if (desktop == techniques.rend())
        return {{},
                {{Severity::Error, description.place,
                  "the shaders for Qt Quick 3D are made from those for OpenGL or OpenGLES, and there are none"}}};
    std::vector<Quick3DSnippets> passes;
    passes.reserve(description.passes.size());
    for (size_t index = 0; index < description.passes.size(); ++index)
        passes.push_back(
            writeSnippets(description, description.passes[index], desktop->passes[index], compiles, diagnostics));
    if (hasErrors(diagnostics))
        return {{}, diagnostics};
    return {QmlWriter(description, std::move(passes)).files(), diagnostics};
}

OutputFiles asQmlModule(const OutputFiles &files, const QString &uri) {
    const QString folder = QString(uri).replace('.', '/') + '/';
    QString qmldir = QString("# %1\nmodule %2\ndepends QtQuick3D\n").arg(generatedBanner, uri);
    OutputFiles module;
    for (const OutputFile &file : files) {
        module.push_back({folder + file.path, file.content});
        if (file.path.endsWith(".qml"))
            qmldir += file.path.chopped(4) + " 1.0 " + file.path + '\n';
    }
    module.push_back({folder + "qmldir", qmldir.toUtf8()});
    // Every QML engine looks for modules under this prefix.
    QString qrc = QString("<!-- %1 -->\n<RCC>\n<qresource prefix=\"/qt-project.org/imports\">\n").arg(generatedBanner);
    for (const OutputFile &file : module)
        qrc += "    <file>" + file.path + "</file>\n";
    module.push_back({uri + ".qrc", (qrc + "</qresource>\n</RCC>\n").toUtf8()});
    return module;
}

} // namespace Vitrine

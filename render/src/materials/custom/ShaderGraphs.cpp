#include "ShaderGraphs.h"

#include <Vitrine/Files.h>

#include <QDir>
#include <QGenericMatrix>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <Qt3DRender/QShaderProgramBuilder>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// A relative path starts at the description's folder, if that is known.
QString pathOfGraph(const MaterialShader &shader) {
    return QFileInfo(shader.place.file).dir().absoluteFilePath(toPath(shader.graph));
}

} // namespace

bool isGraph(const StageCode &stage) {
    return stage.source && !stage.source->graph.isEmpty();
}

QByteArray graphText(const StageCode &stage) {
    QFile file(isGraph(stage) ? pathOfGraph(*stage.source) : QString());
    return isGraph(stage) && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool graphLacksEs(const StageCode &stage) {
    const QJsonDocument graph = QJsonDocument::fromJson(graphText(stage));
    // A graph with no prototypes of its own has Qt3D's, which serve both APIs.
    const QJsonObject prototypes = graph["prototypes"].toObject();
    const QJsonArray nodes = graph["nodes"].toArray();
    return std::any_of(nodes.begin(), nodes.end(), [&](const QJsonValue &node) {
        const QJsonArray rules = prototypes[node["type"].toString()]["rules"].toArray();
        return !rules.isEmpty() && std::none_of(rules.begin(), rules.end(), [](const QJsonValue &rule) {
            return rule["format"]["api"] == "OpenGLES";
        });
    });
}

QString missingGraph(const std::vector<Technique> &techniques) {
    for (const Technique &technique : techniques) {
        if (technique.format.api == ShaderFormat::Api::RHI)
            continue;
        for (const std::vector<StageCode> &stages : technique.passes) {
            for (const StageCode &stage : stages) {
                if (isGraph(stage) && !QFileInfo(pathOfGraph(*stage.source)).isFile())
                    return stage.source->graph;
            }
        }
    }
    return {};
}

void addGraphs(QShaderProgram *program, const std::vector<StageCode> &stages) {
    if (std::ranges::none_of(stages, isGraph))
        return;
    auto *builder = new QShaderProgramBuilder(program);
    builder->setShaderProgram(program);
    constexpr std::array setters{&QShaderProgramBuilder::setVertexShaderGraph,
                                 &QShaderProgramBuilder::setGeometryShaderGraph,
                                 &QShaderProgramBuilder::setFragmentShaderGraph};
    for (const StageCode &stage : stages) {
        if (isGraph(stage))
            (builder->*setters[size_t(stage.stage)])(toUrl(pathOfGraph(*stage.source)));
    }
}

void chooseGraphLayers(QShaderProgram *program, const DrawVariant &variant, bool masked) {
    auto *builder = program->findChild<QShaderProgramBuilder *>();
    if (!builder)
        return;
    QByteArrayList layers{masked ? "hasAlphaCutoff" : "noHasAlphaCutoff"};
    if (variant.defines.contains("HAS_COLOR"))
        layers << "hasColorAttr"
               << "hasVertexColor";
    else
        layers << "noHasColorAttr";

    // The vertices are deformed already, and a vertex graph must not do it again.
    if (builder->vertexShaderGraph().isEmpty())
        layers += variant.baked;
    if (!layers.contains("skinning"))
        layers << "no-skinning";
    for (const auto &[define, layer] : {std::pair("HAS_NORMAL", "hasVertexNormal"),
                                        {"HAS_TANGENT", "hasVertexTangent"},
                                        {"HAS_TEXCOORD0", "hasTexCoord"},
                                        {"HAS_TEXCOORD1", "hasTexCoord1"}}) {
        if (variant.defines.contains(define))
            layers << layer;
    }
    builder->setEnabledLayers(QString(layers.join(' ')).split(' '));
}

void addGraphUniforms(QEffect *effect) {
    // The camera is mirrored for a reflection, so the vertex shader need not be.
    effect->addParameter(new QParameter("kuesa_isReflective", false));
    effect->addParameter(new QParameter("texCoordTransform", QVariant::fromValue(QMatrix3x3())));
}

} // namespace Vitrine

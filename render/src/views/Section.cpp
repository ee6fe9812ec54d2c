#include "Section.h"

#include "Shaders.h"

#include <Vitrine/QtMath.h>

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QTechnique>

#include <QRegularExpression>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

constexpr const char *renamedMain = "mainBeforeSection";

void addClipDistance(QShaderProgram *program) {
    static const QRegularExpression entryPoint(R"(\bmain(?=\s*\())");
    static const QRegularExpression cameraUniform(R"(\buniform\b[^;]*\binverseViewProjectionMatrix\b)");
    const QByteArray original = program ? program->vertexShaderCode() : QByteArray();
    if (original.isEmpty() || original.contains(renamedMain) || !program->geometryShaderCode().isEmpty())
        return;
    QString code = QString::fromLatin1(original).replace(entryPoint, renamedMain) + '\n';
    if (code.contains(cameraUniform))
        code += "#define SECTION_HAS_CAMERA\n";
    program->setVertexShaderCode(code.toLatin1() + builtInShader("views/section.glsl").code);
}

} // namespace

void prepareForSection(const Qt3DCore::QEntity &entity) {
    const QEffect *effect = entity.componentsOfType<QMaterial>().constFirst()->effect();
    if (!effect)
        return;
    for (const QTechnique *technique : effect->techniques()) {
        if (technique->graphicsApiFilter()->api() != QGraphicsApiFilter::OpenGL)
            continue;
        for (const QRenderPass *pass : technique->renderPasses())
            addClipDistance(pass->shaderProgram());
    }
}

glm::vec4 sectionPlaneEquation(const Look &look, const glm::dmat4 &assetToScene) {
    const glm::dvec4 plane = glm::dvec4(-toGlm(look.sectionNormal), look.sectionOffset) * glm::inverse(assetToScene);
    const double length = glm::length(glm::dvec3(plane));
    return length > 0 ? plane / length : glm::dvec4(0, 0, 0, 1);
}

} // namespace Vitrine

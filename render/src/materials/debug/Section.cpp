#include "Section.h"

#include "resources/Shaders.h"

#include <Glsl/MaterialShaders.h>
#include <Vitrine/QtMath.h>

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QTechnique>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

void addClipDistance(QShaderProgram *program) {
    static const QByteArray sectionMain = builtInShader("views/section.glsl").code;
    if (program && !program->vertexShaderCode().isEmpty() && program->geometryShaderCode().isEmpty())
        program->setVertexShaderCode(withSectionMain(program->vertexShaderCode(), sectionMain));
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

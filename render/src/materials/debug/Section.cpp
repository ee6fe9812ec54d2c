#include "Section.h"

#include "device/Device.h"
#include "resources/Effects.h"
#include "resources/Shaders.h"

#include <Glsl/MaterialShaders.h>
#include <Vitrine/QtMath.h>

#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QTechnique>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// Clipping is on only for a pass whose shader writes the distance, as it is undefined for any other.
void addClipping(QRenderPass &pass) {
    static const QByteArray vertexMain = builtInShader("views/section.glsl").code;
    static const QByteArray fragmentMain = builtInShader("views/section-discard.glsl").code;
    QShaderProgram *program = pass.shaderProgram();
    const bool discards = Device::get().es;
    if (!program || program->vertexShaderCode().isEmpty() || !program->geometryShaderCode().isEmpty() ||
        (discards && program->fragmentShaderCode().isEmpty()))
        return;
    program->setVertexShaderCode(withSectionMain(program->vertexShaderCode(), vertexMain));
    if (discards)
        program->setFragmentShaderCode(withSectionMain(program->fragmentShaderCode(), fragmentMain));
    else if (!pass.findChild<QClipPlane *>())
        pass.addRenderState(new QClipPlane);
}

} // namespace

void prepareForSection(const Qt3DCore::QEntity &entity) {
    const QEffect *effect = entity.componentsOfType<QMaterial>().constFirst()->effect();
    if (!effect)
        return;
    for (const QTechnique *technique : effect->techniques()) {
        if (technique->graphicsApiFilter()->api() != deviceApi().kind)
            continue;
        for (QRenderPass *pass : technique->renderPasses())
            addClipping(*pass);
    }
}

glm::vec4 sectionPlaneEquation(const Look &look, const glm::dmat4 &assetToScene) {
    const glm::dvec4 plane = glm::dvec4(-toGlm(look.sectionNormal), look.sectionOffset) * glm::inverse(assetToScene);
    const double length = glm::length(glm::dvec3(plane));
    return length > 0 ? plane / length : glm::dvec4(0, 0, 0, 1);
}

} // namespace Vitrine

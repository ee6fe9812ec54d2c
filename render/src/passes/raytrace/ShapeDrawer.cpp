#include "ShapeDrawer.h"

#include "PassPlan.h"
#include "StoredGrids.h"
#include "TracedScene.h"
#include "device/Device.h"
#include "resources/FullScreen.h"
#include "resources/Shaders.h"

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QGeometryRenderer>

namespace Vitrine {

using namespace Qt3DRender;
using namespace RayTrace;

namespace {

/// The view ray, and three reflections.
constexpr int maxBounces = 4;

/// The target becomes the shader's first output plus its second output times the target.
void addAffineBlending(QRenderPass *pass) {
    // Qt3D's own Source1Color has the value of another factor, and it hands any value to OpenGL as it is.
    constexpr int glSource1Color = 0x88F9;
    auto *factors = new QBlendEquationArguments;
    factors->setSourceRgba(QBlendEquationArguments::One);
    factors->setDestinationRgb(QBlendEquationArguments::Blending(glSource1Color));
    factors->setDestinationAlpha(QBlendEquationArguments::Zero);
    pass->addRenderState(factors);
    pass->addRenderState(new QBlendEquation);
}

QVariant directRowsOf(const TracedScene &scene) {
    QVariantList rows;
    for (int shape = 0; shape < int(TracedScene::maxDirectShapes); ++shape) {
        for (int row = 0; row < 3; ++row)
            rows << toUniform(shape < scene.directEnds.z ? scene.texels[shape * 4 + row] : glm::vec4(0));
    }
    return rows;
}

QVariant pair(glm::ivec2 numbers) {
    return QVariantList{numbers.x, numbers.y};
}

} // namespace

ShapeDrawer::ShapeDrawer(RenderContext &context, Qt3DCore::QEntity *parent)
    : m_context(context), m_parent(parent), m_parameters(context.owner()), m_images(context, m_parameters),
      m_grids(storeGrids(context, m_parameters)), m_data(new DataTexture(context.owner())) {
    m_parameters.set("sceneData", m_data);
}

void ShapeDrawer::update(const Frame &frame) {
    TracedScene scene(frame, m_images, m_grids);
    const Paint sky = frame.asset.sky ? m_images.paintOf(*frame.asset.sky) : Paint{glm::vec3(0)};
    // Without reflections, the colour of a first hit depends on nothing deeper.
    const int bounces = scene.reflects ? maxBounces : 1;
    const PassPlan plan =
        Device::get().software ? PassPlan::forSoftware(scene.longestWalk, scene.lights.y, bounces) : PassPlan();
    if (!plan.suffices) {
        m_context.report({Severity::Warning,
                          {frame.asset.path},
                          "so many shapes overlap or line up that software rendering may leave some out"});
    }

    QByteArrayList defines{"DIRECT_PLANES " + QByteArray::number(scene.directEnds.x),
                           "DIRECT_SPHERES " + QByteArray::number(scene.directEnds.y),
                           "DIRECT_CUBES " + QByteArray::number(scene.directEnds.z),
                           "BOUNCES " + QByteArray::number(bounces)};
    for (const auto &[name, wanted] : {std::pair("SOLID_TREE", scene.hasSolidTree),
                                       {"VOXEL_TREE", scene.hasVoxelTree},
                                       {"LIGHTS", scene.lights.y > 0},
                                       {"TEXTURES", scene.hasTextures},
                                       {"SKY", frame.asset.sky.has_value()},
                                       {"SKY_IMAGE", sky.hasImage()},
                                       {"SECTION", m_context.options.section},
                                       {"PASSES", plan.passes > 1}}) {
        if (wanted)
            defines << name;
    }

    m_parameters.set("directRows[0]", directRowsOf(scene));
    m_parameters.set("solidTree", pair(scene.solidTree));
    m_parameters.set("voxelTree", pair(scene.voxelTree));
    m_parameters.set("sceneLights", pair(scene.lights));
    m_parameters.set("lightBatches", pair({plan.batches, plan.lightsInBatch}));
    m_parameters.set("skyColor", toUniform(sky.color));
    m_parameters.set("skyImage", toUniform(sky.image));
    m_data->setTexels(std::move(scene.texels));

    if (!m_material) {
        m_material = new QMaterial;
        m_parameters.addTo(m_material);
        Qt3DCore::QEntity *entity = makeFullScreenEntity(m_material);
        m_triangle = entity->componentsOfType<QGeometryRenderer>().front()->view();
        entity->setParent(m_parent);
    }
    m_material->setEffect(effectFor(defines, plan.passes > 1));
    m_triangle->setInstanceCount(plan.passes);
}

QEffect *ShapeDrawer::effectFor(const QByteArrayList &defines, bool inPasses) {
    return m_context.effect("raytrace " + defines.join(' '), [&] {
        QRenderPass *pass =
            makePass(Stage::background, m_context.program(builtInShader("raytrace/view.vert"),
                                                          builtInShader("raytrace/view.frag", defines)));
        if (inPasses)
            addAffineBlending(pass);
        return makeEffect({pass});
    });
}

} // namespace Vitrine

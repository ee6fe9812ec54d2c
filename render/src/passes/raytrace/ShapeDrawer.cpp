#include "ShapeDrawer.h"

#include "PassPlan.h"
#include "StoredGrids.h"
#include "TracedScene.h"
#include "device/Device.h"
#include "device/Workarounds.h"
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

/// The asset's images and voxels on the device.
struct TracedStores : SharedState {
    explicit TracedStores(RenderContext &context)
        : parameters(context.owner()), images(context, parameters), grids(storeGrids(context, parameters)) {}

    Parameters parameters;
    StoredImages images;
    std::vector<glm::vec4> grids;
};

/// The target becomes the shader's first output plus its second output times the target.
void addAffineBlending(QRenderPass *pass) {
    auto *factors = new QBlendEquationArguments;
    factors->setSourceRgba(QBlendEquationArguments::One);
    factors->setDestinationRgb(Workaround::source1Color);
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

ShapeDrawer::ShapeDrawer(RenderContext &context, bool section, Qt3DCore::QEntity *parent)
    : m_context(context), m_parent(parent), m_parameters(parent), m_section(section), m_data(new DataTexture(parent)) {
    m_parameters.set("sceneData", m_data);
}

void ShapeDrawer::update(const Model &model, const glm::dmat4 &toEntity) {
    const Frame frame{model.asset(), model.pose(), model.world(), toEntity};
    const auto &stores = m_context.shared<TracedStores>();
    TracedScene scene(frame, stores.images, stores.grids);
    const Paint sky = frame.asset.sky ? stores.images.paintOf(*frame.asset.sky) : Paint{glm::vec3(0)};
    // Without reflections, the colour of a first hit depends on nothing deeper.
    const int bounces = scene.reflects ? maxBounces : 1;
    const PassPlan plan =
        Device::get().software ? PassPlan::forSoftware(scene.longestWalk, scene.lights.y, bounces) : PassPlan();
    m_context.needs.tracingSteps =
        std::max(m_context.needs.tracingSteps, double(bounces) * (scene.lights.y + 1) * (scene.longestWalk + 10));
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
                                       {"SECTION", m_section},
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
        stores.parameters.addTo(m_material);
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

#include "DepthMaps.h"

#include "device/Device.h"
#include "resources/Targets.h"

#include <Vitrine/QtMath.h>

#include <Qt3DRender/QCameraLens>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QViewport>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

constexpr int shadowTileSide = 1024;
constexpr int largestAtlasSide = 8192;
constexpr int groundSide = 256;

} // namespace

/// A depth texture of square tiles, row by row from the bottom left, each with a view of all that casts.
class DepthMaps::Atlas : public QSubtreeEnabler {
public:
    explicit Atlas(const Parameters &parameters)
        : m_parameters(parameters), m_texture(makeTargetTexture(QAbstractTexture::D24, 1, this)),
          m_unusedColor(Device::get().depthOnlyTargets ? nullptr
                                                       : makeTargetTexture(QAbstractTexture::R8_UNorm, 1, this)),
          m_target(new QRenderTargetSelector(this)) {
        m_target->setTarget(makeTarget(m_unusedColor, m_texture, this));
        Branch::clear(m_target, QClearBuffers::DepthBuffer);
    }

    [[nodiscard]] QAbstractTexture *texture() const { return m_texture; }

    void show(const std::vector<glm::dmat4> &views, int columns, int side) {
        setEnabled(!views.empty());
        resize(views.empty() ? 1 : side);
        while (m_tiles.size() < views.size())
            m_tiles.push_back(makeTile());
        for (size_t index = 0; index < m_tiles.size(); ++index) {
            const Tile &tile = m_tiles[index];
            tile.enabler->setEnabled(index < views.size());
            if (index >= views.size())
                continue;
            const auto [row, column] = std::div(int(index), columns);
            const double step = 1.0 / columns;
            tile.viewport->setNormalizedRect({column * step, 1 - (row + 1) * step, step, step});
            tile.lens->setProjectionMatrix(toQt(views[index]));
        }
    }

private:
    struct Tile {
        QSubtreeEnabler *enabler;
        QViewport *viewport;
        QCameraLens *lens;
    };

    /// Qt3D keeps drawing into the old texture if a target is back at its former size when it is next used.
    void resize(int side) {
        if (m_texture->width() == side)
            return;
        for (QAbstractTexture *texture : {m_texture, m_unusedColor}) {
            if (texture)
                texture->setSize(side, side);
        }
        const std::unique_ptr<QRenderTarget> last(m_target->target());
        m_target->setTarget(makeTarget(m_unusedColor, m_texture, this));
    }

    Tile makeTile() {
        auto *enabler = new QSubtreeEnabler;
        const Tile tile{enabler, new QViewport(enabler), new QCameraLens};
        auto *selector = new QCameraSelector(tile.viewport);
        auto *camera = new Qt3DCore::QEntity(selector);
        camera->addComponent(tile.lens);
        selector->setCamera(camera);
        m_parameters.addTo(Branch::stage(selector, Stage::opaque, depthTechniqueKey()));
        // Display materials have no stages.
        m_parameters.addTo(new QRenderPassFilter(selector), "sectionPlaneEquation");
        enabler->setParent(m_target);
        return tile;
    }

    const Parameters &m_parameters;
    QAbstractTexture *m_texture;
    QAbstractTexture *m_unusedColor;
    QRenderTargetSelector *m_target;
    std::vector<Tile> m_tiles;
};

DepthMaps::DepthMaps(Parameters &parameters, Branch::Node *parent)
    : QSubtreeEnabler(parent), m_parameters(parameters), m_casting(Branch::twoSided(this)) {
    setEnabled(false);
    auto *nearest = new QDepthTest;
    nearest->setDepthFunction(QDepthTest::Less);
    m_casting->addRenderState(nearest);
    for (const char *name : {"shadowAtlas", "shadowColumns", "groundOcclusion"})
        m_parameters.set(name, QVariant());
}

void DepthMaps::setShadows(const ShadowPlan &plan, bool alwaysBound) {
    const std::vector<glm::dmat4> &views = plan.views;
    m_hasShadows = !views.empty();
    if (!m_shadows && (m_hasShadows || alwaysBound)) {
        m_shadows = new Atlas(m_parameters);
        QAbstractTexture *texture = m_shadows->texture();
        texture->setMinificationFilter(QAbstractTexture::Linear);
        texture->setMagnificationFilter(QAbstractTexture::Linear);
        texture->setComparisonMode(QAbstractTexture::CompareRefToTexture);
        m_shadows->setParent(m_casting);
        m_parameters.set("shadowAtlas", texture);
    }
    if (!m_shadows)
        return;
    // A power of two, so that tiles begin at whole texels.
    const int columns = views.size() <= 1 ? 1 : views.size() <= 4 ? 2 : 4;
    const int side =
        plan.mapSide > 0 ? columns * std::min(plan.mapSide, largestAtlasSide) : std::max(columns, 2) * shadowTileSide;
    m_shadows->show(views, columns, std::min({side, largestAtlasSide, Device::get().maxTextureSize}));
    m_parameters.set("shadowColumns", QVariant(columns));
}

void DepthMaps::setGround(const std::optional<Ground> &ground) {
    m_hasGround = ground.has_value();
    if (!m_heights && m_hasGround)
        addGroundStages();
    if (!m_heights)
        return;
    m_heights->show(ground ? std::vector{ground->view(false), ground->view(true)} : std::vector<glm::dmat4>(), 2,
                    2 * groundSide);
    m_occlusion->setEnabled(m_hasGround);
}

void DepthMaps::addGroundStages() {
    m_heights = new Atlas(m_parameters);
    m_heights->setParent(m_casting);
    m_occlusion = new QSubtreeEnabler;
    const auto addPass = [&](const QString &shader, const QString &input, QAbstractTexture *source) {
        QAbstractTexture *result = makeFilteredTarget(
            Device::get().floatTargets ? QAbstractTexture::R16F : QAbstractTexture::R8_UNorm, m_occlusion);
        result->setSize(groundSide, groundSide);
        QRenderPassFilter *pass =
            Branch::fullScreen(Branch::into(m_occlusion, makeTarget(result, nullptr, m_occlusion)), shader);
        pass->addParameter(new QParameter(input, source));
        m_parameters.addTo(pass, "groundHeightRange");
        return result;
    };
    QAbstractTexture *noisy = addPass("stages/ground-occlusion.frag", "groundHeights", m_heights->texture());
    QAbstractTexture *smooth = addPass("stages/ground-blur.frag", "groundNoisyOcclusion", noisy);
    m_occlusion->setParent(this);
    m_parameters.set("groundOcclusion", smooth);
}

} // namespace Vitrine

#include <Vitrine/ForwardRenderer.h>

#include "Lighting.h"
#include "device/Device.h"
#include "materials/DrawOptions.h"
#include "passes/GlassPicture.h"
#include "passes/Stages.h"

#include <Vitrine/AssetEntity.h>

#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QColorMask>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QPointLight>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QScissorTest>
#include <Qt3DRender/QSeamlessCubemap>
#include <Qt3DRender/QViewport>
#include <Qt3DRender/qsubtreeenabler.h>

#include <QPointer>
#include <QWindow>

#include <bit>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// A view switches between a draft and a full-quality layout all the time, so both are kept.
constexpr size_t keptLayouts = 2;

/// The debug views show the asset alone.
Look inEffect(Look look) {
    if (look.view != Look::Shaded)
        look.shadows = look.groundShadow = look.showEnvironment = false;
    return look;
}

int usableSamples(int wanted) {
    const int most = Device::get().maxSamples;
    // Drivers round a count up to one that they have, and llvmpipe has only 4.
    return wanted <= 1 ? 1 : std::min(std::max(int(std::bit_ceil(unsigned(wanted))), 4), most);
}

} // namespace

struct ForwardRenderer::Private {
    struct KeptStages {
        QSubtreeEnabler *enabler;
        Stages *stages;
    };

    Look look;
    StageLayout layout;
    bool expectsDisplayMaterials = true;
    bool drawing = true;
    float aspectRatio = 0;
    QPointer<QWindow> window;
    QRenderTarget *output = nullptr;
    Lighting *lighting = nullptr;
    QCameraSelector *camera = nullptr;
    QRenderStateSet *states = nullptr;
    QScissorTest *scissor = nullptr;
    std::vector<KeptStages> branches; ///< The one in use comes first.
    QPointLight *unusedLight = nullptr;

    /// The cameras of a SceneEntity ask for the shape of the picture.
    void fitCamera() const {
        auto *lens = qobject_cast<QCamera *>(camera->camera());
        if (lens && aspectRatio > 0 && lens->property("automaticAspectRatio").toBool())
            lens->setAspectRatio(aspectRatio);
    }

    Stages &useLayout() {
        auto found = std::find_if(branches.begin(), branches.end(),
                                  [&](const KeptStages &branch) { return branch.stages->layout() == layout; });
        if (found == branches.end()) {
            if (branches.size() == keptLayouts) {
                delete branches.back().enabler;
                branches.pop_back();
            }
            const KeptStages branch{new QSubtreeEnabler, new Stages(layout, lighting->parameters())};
            branch.enabler->setEnabled(false);
            branch.stages->setParent(branch.enabler);
            branch.enabler->setParent(states);
            found = branches.insert(branches.end(), branch);
        }
        std::iter_swap(branches.begin(), found);
        enableBranches();
        return *branches.front().stages;
    }

    void enableBranches() {
        for (const KeptStages &branch : branches) {
            const bool wanted = drawing && &branch == branches.data();
            if (wanted && !branch.enabler->isEnabled())
                handOutOwnLights();
            branch.enabler->setEnabled(wanted);
        }
    }

    /// Qt3D gives a program's own lights to a branch only in a frame in which some light has come or gone.
    void handOutOwnLights() {
        delete std::exchange(unusedLight, new QPointLight);
        unusedLight->setParent(camera);
    }
};

ForwardRenderer::ForwardRenderer(Qt3DCore::QNode *parent)
    : QRenderSurfaceSelector(parent), d(std::make_unique<Private>()) {
    d->lighting = new Lighting(this);
    d->camera = new QCameraSelector(new QViewport(this));
    d->states = new QRenderStateSet(d->camera);
    auto *depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::LessOrEqual);
    d->states->addRenderState(depth);
    d->states->addRenderState(new QCullFace);
    d->states->addRenderState(new QColorMask);
    d->states->addRenderState(new QSeamlessCubemap);
    d->scissor = new QScissorTest(this);
    // Qt3D loads nothing without a branch that has a surface.
    new QNoDraw(this);

    connect(d->camera, &QCameraSelector::cameraChanged, this, &ForwardRenderer::cameraChanged);

    connect(this, &ForwardRenderer::externalRenderTargetSizeChanged, this, &ForwardRenderer::refresh);
    connect(this, &ForwardRenderer::surfacePixelRatioChanged, this, &ForwardRenderer::refresh);
    connect(this, &ForwardRenderer::parentChanged, this, &ForwardRenderer::refresh);
    connect(this, &ForwardRenderer::surfaceChanged, this, [this](QObject *surface) {
        if (d->window)
            d->window->disconnect(this);
        d->window = qobject_cast<QWindow *>(surface);
        if (d->window) {
            connect(d->window, &QWindow::widthChanged, this, &ForwardRenderer::refresh);
            connect(d->window, &QWindow::heightChanged, this, &ForwardRenderer::refresh);
        }
        refresh();
    });
    QMetaObject::invokeMethod(this, &ForwardRenderer::refresh, Qt::QueuedConnection);
}

ForwardRenderer::~ForwardRenderer() {
    disconnect(this, nullptr, this, nullptr);
    delete d->lighting;
}

void ForwardRenderer::refresh() {
    const QSize logical =
        externalRenderTargetSize().isValid() || !d->window ? externalRenderTargetSize() : d->window->size();
    if (logical.isEmpty())
        return;

    d->aspectRatio = float(logical.width()) / float(logical.height());
    d->fitCamera();

    QNode *top = this;
    while (top->parentNode())
        top = top->parentNode();
    const QList<AssetEntity *> entities = top->findChildren<AssetEntity *>();
    const Look look = inEffect(d->look);
    const bool shaded = look.view == Look::Shaded;
    const bool section = !look.sectionNormal.isNull();
    const auto hasLamps = [](const AssetEntity *entity) { return !entity->asset()->lights.empty(); };
    const bool anyLamps = std::ranges::any_of(entities, hasLamps);

    SceneNeeds needs;
    for (AssetEntity *entity : entities) {
        entity->setDrawOptions(
            {look.view, look.shadows || look.groundShadow, look.shadows, section, anyLamps && !hasLamps(entity)});
        needs.add(entity->needs());
        connect(entity, &QObject::destroyed, this, &ForwardRenderer::refresh,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
    }
    d->lighting->setScene(look, needs, entities);

    const QSize size = logical * surfacePixelRatio();
    const ToneMapping own = shaded ? needs.toneMapping.value_or(ToneMapping::Neutral) : ToneMapping::Display;
    const bool chosen = look.toneMapping != Look::Automatic && own != ToneMapping::Display;
    d->layout.toneMapping = chosen ? ToneMapping(look.toneMapping) : own;
    d->layout.samples = usableSamples(look.samples);
    d->layout.seeThrough = look.background.alpha() < 255;
    d->layout.displayLayer = d->expectsDisplayMaterials && d->layout.toneMapping != ToneMapping::Display;
    d->layout.glassLevels = shaded && needs.transmission ? GlassPicture::levelsFor(size) : 0;
    d->layout.backdrop = look.showEnvironment;
    d->layout.ground = look.groundShadow;
    d->layout.shadows = look.groundShadow && look.shadows;
    d->layout.section = section;

    Stages &stages = d->useLayout();
    stages.resize(size);
    stages.setLook(d->look);
    stages.setOutput(d->output);
}

Qt3DCore::QEntity *ForwardRenderer::camera() const {
    return d->camera->camera();
}

void ForwardRenderer::setCamera(Qt3DCore::QEntity *camera) {
    d->camera->setCamera(camera);
    d->fitCamera();
}

Look ForwardRenderer::look() const {
    return d->look;
}

void ForwardRenderer::setLook(const Look &look) {
    if (std::exchange(d->look, look) == look)
        return;
    refresh();
    emit lookChanged();
}

void ForwardRenderer::setClearColor(const QColor &color) {
    Look next = d->look;
    next.background = color;
    setLook(next);
}

ForwardRenderer::ToneMappingAlgorithm ForwardRenderer::toneMappingAlgorithm() const {
    return ToneMappingAlgorithm(d->look.toneMapping);
}

void ForwardRenderer::setToneMappingAlgorithm(ToneMappingAlgorithm algorithm) {
    Look next = d->look;
    next.toneMapping = Look::ToneMapping(algorithm);
    setLook(next);
}

void ForwardRenderer::setExposure(double stops) {
    Look next = d->look;
    next.exposure = stops;
    setLook(next);
}

void ForwardRenderer::setGamma(double gamma) {
    Look next = d->look;
    next.gamma = gamma;
    setLook(next);
}

bool ForwardRenderer::frustumCulling() const {
    return d->layout.frustumCulling;
}

void ForwardRenderer::setFrustumCulling(bool on) {
    if (std::exchange(d->layout.frustumCulling, on) == on)
        return;
    refresh();
    emit frustumCullingChanged();
}

bool ForwardRenderer::zFilling() const {
    return d->layout.zFilling;
}

void ForwardRenderer::setZFilling(bool on) {
    if (std::exchange(d->layout.zFilling, on) == on)
        return;
    refresh();
    emit zFillingChanged();
}

bool ForwardRenderer::backToFrontSorting() const {
    return d->layout.backToFront;
}

void ForwardRenderer::setBackToFrontSorting(bool on) {
    if (std::exchange(d->layout.backToFront, on) == on)
        return;
    refresh();
    emit backToFrontSortingChanged();
}

Diagnostics ForwardRenderer::prepareEnvironment(const QUrl &environment) {
    return EnvironmentLight::prepare(environment);
}

Diagnostics ForwardRenderer::diagnostics() const {
    return d->lighting->diagnostics();
}

void ForwardRenderer::setOutput(QRenderTarget *target) {
    d->output = target;
    if (!d->branches.empty())
        d->branches.front().stages->setOutput(target);
}

void ForwardRenderer::setRegion(const QRect &region) {
    if (region.isEmpty()) {
        if (d->states->renderStates().contains(d->scissor))
            d->states->removeRenderState(d->scissor);
        return;
    }
    d->scissor->setLeft(region.x());
    d->scissor->setBottom(region.y());
    d->scissor->setWidth(region.width());
    d->scissor->setHeight(region.height());
    d->states->addRenderState(d->scissor);
}

bool ForwardRenderer::canDrawInParts() const {
    return d->layout.glassLevels == 0;
}

void ForwardRenderer::setDrawing(bool on) {
    d->drawing = on;
    d->lighting->setDrawing(on, !d->expectsDisplayMaterials);
    d->enableBranches();
}

void ForwardRenderer::setExpectsDisplayMaterials(bool on) {
    d->expectsDisplayMaterials = on;
    refresh();
}

} // namespace Vitrine

#include <Render/SceneHost.h>

#include "device/HostContext.h"
#include "device/Messages.h"
#include "device/Workarounds.h"
#include "resources/Shaders.h"

#include <Render/NodeTree.h>

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>

namespace Vitrine {

using Qt3DCore::QNodeId;
using namespace Qt3DRender;

namespace {

/// Qt3D loads a node in one frame and reports on it in the next. One that stays silent for longer never will report:
/// it is unused, or it shares the program of a deleted node.
constexpr int framesToReport = 3;

struct HostRoot : Qt3DCore::QEntity {
    explicit HostRoot(SceneHost *host) : host(host) {}
    SceneHost *host;
};

QByteArray sourceOf(const QShaderProgram &program) {
    return program.vertexShaderCode() + program.geometryShaderCode() + program.fragmentShaderCode();
}

} // namespace

struct SceneHost::Inventory {
    std::vector<const QShaderProgram *> programs;
    QSet<QNodeId> pending;

    void add(const QObject &parent) {
        for (const QObject *child : parent.children()) {
            if (const auto *program = qobject_cast<const QShaderProgram *>(child)) {
                programs.push_back(program);
                if (program->status() == QShaderProgram::NotReady)
                    pending << program->id();
            } else if (const auto *texture = qobject_cast<const QAbstractTexture *>(child)) {
                if (texture->status() == QAbstractTexture::None || texture->status() == QAbstractTexture::Loading)
                    pending << texture->id();
            }
            add(*child);
        }
    }
};

SceneHost *SceneHost::above(Qt3DCore::QNode *node) {
    const auto *root = dynamic_cast<HostRoot *>(topOf(node));
    return root ? root->host : nullptr;
}

SceneHost::SceneHost()
    : m_root(new HostRoot(this)), m_scene(RenderScene::of(root())), m_graph(new QFrameGraphNode),
      m_spare(new QShaderProgram(root())) {
    m_surface.create();
    m_aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
    auto *settings = new QRenderSettings;
    auto *top = new QFrameGraphNode;
    m_graph->setParent(top);
    // Qt3D crashes if a capture's node goes before its answer has come, so the node is the host's and not a view's.
    auto *captureSurface = new QRenderSurfaceSelector(top);
    captureSurface->setSurface(&m_surface);
    m_captureTarget = new QRenderTargetSelector(captureSurface);
    m_capture = new QRenderCapture(m_captureTarget);
    new QNoDraw(m_capture);
    settings->setActiveFrameGraph(top);
    settings->setRenderPolicy(QRenderSettings::Always);
    settings->pickingSettings()->setPickMethod(QPickingSettings::TrianglePicking);
    markInternal(settings);
    markInternal(m_spare);
    m_root->addComponent(settings);
}

SceneHost::~SceneHost() {
    emit ending();
    m_aspects.setRootEntity({});
    m_root.reset();
}

void SceneHost::start() {
    if (m_context)
        return;
    qputenv("QT3D_RENDERER", "opengl");
    m_context = std::make_unique<HostContext>(m_surface, [this] {
        m_aspects.registerAspect(new QRenderAspect);
        m_aspects.setRootEntity(m_root);
    });
}

HostContext &SceneHost::context() {
    start();
    return *m_context;
}

bool SceneHost::sharesTextures() {
    return context().isKnown();
}

void SceneHost::step(RenderView *drawing) {
    start();
    for (RenderView *view : m_scene->views())
        view->setDrawing(view == drawing);
    // load() reports these with their files.
    const MutedMessages dumps({"QOpenGLShader::", "*** Problematic", "Failed to compile shader"});
    m_aspects.processFrame();
}

QRenderCaptureReply *SceneHost::requestCapture(QRenderTarget *target, const QRect &region) {
    m_captureTarget->setTarget(target);
    return m_capture->requestCapture(region);
}

SceneHost::Inventory SceneHost::takeInventory() const {
    Inventory inventory;
    inventory.add(*m_root);
    inventory.pending.remove(m_spare->id());
    return inventory;
}

Diagnostics SceneHost::load(bool texturesChanged) {
    Inventory inventory = takeInventory();
    const auto stepAndRecount = [&] {
        Workaround::promptShaderReports(*m_spare);
        step(nullptr);
        const QSet<QNodeId> before = std::exchange(inventory, takeInventory()).pending;
        return before != inventory.pending;
    };

    // A program that is edited, or comes back into the scene, is loaded again but keeps its status.
    const auto known = std::exchange(m_programs, {});
    bool returned = false;
    for (const QShaderProgram *program : inventory.programs) {
        const auto &now = m_programs[program->id()] = {program->vertexShaderCode(), program->geometryShaderCode(),
                                                       program->fragmentShaderCode()};
        returned |=
            program != m_spare && program->status() != QShaderProgram::NotReady &&
            !std::ranges::equal(now, known.value(program->id()), {}, &QByteArray::constData, &QByteArray::constData);
    }
    // The name of a resized texture is reported like a status.
    for (int frames = texturesChanged || returned ? 2 : 0; frames > 0; --frames)
        stepAndRecount();
    for (int quietFrames = 0; quietFrames < framesToReport && !m_silent.contains(inventory.pending);)
        quietFrames = stepAndRecount() ? 0 : quietFrames + 1;
    m_silent = inventory.pending;

    Diagnostics diagnostics;
    for (const QShaderProgram *program : inventory.programs) {
        if (program->status() == QShaderProgram::Error)
            m_failures[sourceOf(*program)] = driverErrors(*program);
        if (program->status() != QShaderProgram::Ready && !m_failures.isEmpty())
            std::ranges::copy(m_failures.value(sourceOf(*program)), std::back_inserter(diagnostics));
    }
    return diagnostics;
}

} // namespace Vitrine

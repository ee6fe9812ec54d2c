#include "EngineStudio.h"

#include "Photographer.h"

#include <Vitrine/MaterialRegistry.h>

namespace Vitrine::App {

EngineStudio::EngineStudio(const QSize &size) {
    setPictureSize(m_engine, size);
    m_renderer.entity().setShaderTime(0);
}

bool EngineStudio::draws(const QString &materialType) const {
    return findMaterialType(materialType) != nullptr;
}

void EngineStudio::show(const std::shared_ptr<const Asset> &asset) {
    m_renderer.entity().setAsset(asset);
}

QImage EngineStudio::take(const Pose &pose, const Viewpoint &viewpoint, Mode mode) {
    Look look{.background = QColor(background, background, background)};
    if (mode != Mode::Final)
        look.samples = 1;
    if (mode == Mode::Flat) {
        look.toneMapping = Look::None;
        look.background = Qt::black;
    }
    m_engine.renderer()->setLook(look);
    m_renderer.entity().setPose(pose);
    m_renderer.setViewpoint(viewpoint);
    const QString &path = m_renderer.entity().asset()->path;
    if (!std::exchange(m_hasReported, true) &&
        !(report(m_renderer.entity().diagnostics()) && report(m_engine.prepare())))
        throw InputError{{path}, "the model cannot be drawn"};
    QImage picture = capture(m_engine, path);
    picture.reinterpretAsFormat(QImage::Format_RGB32);
    return picture;
}

} // namespace Vitrine::App

#include "LightMeter.h"

#include "Exposure.h"

namespace Vitrine::Viewer {

void LightMeter::attach() {
    connect(view(), &AssetView::settledChanged, this, &LightMeter::check, Qt::QueuedConnection);
}

void LightMeter::takeAsset(bool sameFile) {
    if (sameFile)
        return;
    // The lights of a ray-traced scene are set for its own tone curve.
    m_isDue = !asset().lights.empty() && asset().shapes.empty();
    m_isBurntOut = false;
    emit changed();
}

void LightMeter::check() {
    constexpr int white = 245;
    constexpr int faint = 48;
    constexpr double burntShare = 0.3;
    if (!view()->settled() || view()->status() == AssetView::Loading || !std::exchange(m_isDue, false))
        return;
    // The view's own look needs no new shaders, so this costs little.
    const QImage picture = view()->capture(App::glanceSize(view()->size().toSize()));
    const int background = qGray(view()->look().background.rgb());
    int burnt = 0;
    int covered = 0;
    for (int i = 0; i < picture.width() * picture.height(); ++i) {
        const QRgb pixel = picture.pixel(i % picture.width(), i / picture.width());
        const bool isBurnt =
            std::min({qRed(pixel), qGreen(pixel), qBlue(pixel)}) >= white && qGray(pixel) != background;
        burnt += isBurnt;
        covered += isBurnt || std::abs(qGray(pixel) - background) > faint;
    }
    m_isBurntOut = burnt > burntShare * covered;
    emit changed();
}

double LightMeter::measure() {
    const Look shown = view()->look();
    const double stops = App::measureExposure(shown, [this](const Look &look) {
        view()->setLook(look);
        return view()->capture(App::glanceSize(view()->size().toSize()));
    });
    view()->setLook(shown);
    return stops;
}

} // namespace Vitrine::Viewer

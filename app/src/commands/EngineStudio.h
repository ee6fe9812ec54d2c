#pragma once

#include <Pipeline/Studio.h>
#include <Vitrine/AssetRenderer.h>

namespace Vitrine::App {

/// Takes the pipeline's pictures with the renderer. What is wrong with the first asset is printed.
class EngineStudio : public Pipeline::Studio {
public:
    /// Throws UsageError for a size that the device cannot draw.
    explicit EngineStudio(const QSize &size);

    [[nodiscard]] QSize size() const override { return m_engine.size(); }
    [[nodiscard]] bool draws(const QString &materialType) const override;
    void show(const std::shared_ptr<const Asset> &asset) override;
    [[nodiscard]] QImage take(const Pose &pose, const Viewpoint &viewpoint, Mode mode) override;

private:
    Engine m_engine;
    AssetRenderer m_renderer{m_engine};
    bool m_hasReported = false;
};

} // namespace Vitrine::App

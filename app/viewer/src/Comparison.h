#pragma once

#include "ViewTool.h"

namespace Vitrine::Viewer {

/// Keeps a second view in step with the first: its camera, look, scene, variant and playback.
class Comparison : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::AssetView *other READ other WRITE setOther NOTIFY changed)
    /// For each of the two, its size on disk and its triangles.
    Q_PROPERTY(QStringList summaries READ summaries NOTIFY changed)

public:
    using ViewTool::ViewTool;

    [[nodiscard]] AssetView *other() const { return m_other; }
    void setOther(AssetView *other);
    [[nodiscard]] QStringList summaries() const;

signals:
    void changed();

private:
    void attach() override;
    void takeAsset(bool /*sameFile*/) override { emit changed(); }
    void follow();

    QPointer<AssetView> m_other;
};

} // namespace Vitrine::Viewer

#pragma once

#include "ViewTool.h"

namespace Vitrine::Viewer {

/// Measures how bright the model is in the view.
class LightMeter : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    /// Whether the file's lamps made much of the model white when it was first drawn.
    Q_PROPERTY(bool burntOut MEMBER m_isBurntOut NOTIFY changed)

public:
    using ViewTool::ViewTool;

    /// The stops that `--exposure auto` would choose.
    Q_INVOKABLE double measure();

signals:
    void changed();

private:
    void attach() override;
    void takeAsset(bool sameFile) override;
    void check();

    bool m_isDue = false;
    bool m_isBurntOut = false;
};

} // namespace Vitrine::Viewer

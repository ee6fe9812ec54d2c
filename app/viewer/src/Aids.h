#pragma once

#include "AidGeometry.h"
#include "ViewTool.h"

#include <Vitrine/Overlay.h>

namespace Vitrine::Viewer {

/// Draws the grid, the bounds, the skeleton and the selection's outline into the view.
class Aids : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool grid MEMBER m_showsGrid NOTIFY gridChanged)
    Q_PROPERTY(bool bounds MEMBER m_showsBounds NOTIFY changed)
    Q_PROPERTY(bool skeleton MEMBER m_showsSkeleton NOTIFY changed)
    /// On, nothing is drawn, as for a screenshot.
    Q_PROPERTY(bool hidden MEMBER m_isHidden NOTIFY hiddenChanged)
    Q_PROPERTY(int outlined MEMBER m_outlined NOTIFY changed)
    Q_PROPERTY(QColor gridColor MEMBER m_gridColor NOTIFY gridChanged)
    Q_PROPERTY(double gridStep READ gridStep NOTIFY fitted)
    Q_PROPERTY(bool sceneHasFloor READ sceneHasFloor NOTIFY fitted)

public:
    using ViewTool::ViewTool;

    [[nodiscard]] double gridStep() const { return m_grid.step; }
    [[nodiscard]] bool sceneHasFloor() const;

signals:
    void changed();
    void gridChanged();
    void hiddenChanged();
    void fitted();

private:
    void attach() override;
    void takeAsset(bool sameFile) override;
    void fitGrid();
    void draw();
    /// Makes an overlay when it is first needed.
    void show(Overlay::Kind kind, const Geometry &geometry);

    std::map<Overlay::Kind, Overlay *> m_overlays;
    Grid m_grid;
    std::pair<int, bool> m_fittedTo; ///< The view's scene and up axis.
    glm::dvec3 m_gridOrigin{0};
    QColor m_gridColor;
    int m_outlined = -1;
    bool m_showsGrid = false;
    bool m_showsBounds = false;
    bool m_showsSkeleton = false;
    bool m_isHidden = false;
    bool m_isStale = true;
    bool m_gridIsStale = true;
};

} // namespace Vitrine::Viewer

#pragma once

#include "AidGeometry.h"
#include "Review.h"

#include <Vitrine/Overlay.h>

namespace Vitrine::Viewer {

/// Draws the grid, the bounds, the skeleton, the selection and the review's findings into the view.
class Aids : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool grid MEMBER m_showsGrid NOTIFY gridChanged)
    Q_PROPERTY(bool bounds MEMBER m_showsBounds NOTIFY changed)
    Q_PROPERTY(bool skeleton MEMBER m_showsSkeleton NOTIFY changed)
    /// On, nothing is drawn, as for a screenshot.
    Q_PROPERTY(bool hidden MEMBER m_isHidden NOTIFY hiddenChanged)
    Q_PROPERTY(int outlined MEMBER m_outlined NOTIFY changed)
    Q_PROPERTY(int primitive MEMBER m_primitive NOTIFY changed)
    /// Paints the skin by the weights of the outlined node, if that is a joint.
    Q_PROPERTY(bool weights MEMBER m_showsWeights NOTIFY changed)
    /// Says why they are not painted, or is empty.
    Q_PROPERTY(QString weightsHint READ weightsHint NOTIFY drawn)
    Q_PROPERTY(Vitrine::Viewer::Review *review READ review WRITE setReview NOTIFY changed REQUIRED)
    /// Where findings are in the view: objects with `finding`, `x` and `y`.
    Q_PROPERTY(QVariantList pins READ pins NOTIFY drawn)
    Q_PROPERTY(QColor gridColor MEMBER m_gridColor NOTIFY gridChanged)
    Q_PROPERTY(double gridStep READ gridStep NOTIFY fitted)
    Q_PROPERTY(bool sceneHasFloor READ sceneHasFloor NOTIFY fitted)

public:
    using ViewTool::ViewTool;

    [[nodiscard]] double gridStep() const { return m_grid.step; }
    [[nodiscard]] bool sceneHasFloor() const;
    [[nodiscard]] QString weightsHint() const { return m_weightsHint; }
    [[nodiscard]] Review *review() const { return m_review; }
    void setReview(Review *review);
    [[nodiscard]] QVariantList pins() const;

signals:
    void changed();
    void gridChanged();
    void hiddenChanged();
    void fitted();
    void drawn();

private:
    void attach() override;
    void takeAsset(bool sameFile) override;
    void fitGrid();
    void draw();
    [[nodiscard]] bool outlinesJoint() const { return size_t(m_outlined) < m_joints.size() && m_joints[m_outlined]; }
    void drawSelection();
    void drawPaint();
    void paintFindings(Triangles &paint);
    /// Makes an overlay when it is first needed.
    void show(Overlay::Kind kind, const Geometry &geometry);

    std::map<Overlay::Kind, Overlay *> m_overlays;
    Grid m_grid;
    std::pair<int, bool> m_fittedTo; ///< The view's scene and up axis.
    glm::dvec3 m_gridOrigin{0};
    QColor m_gridColor;
    Review *m_review = nullptr;
    std::vector<bool> m_joints;
    std::vector<std::pair<int, glm::dvec3>> m_pins;
    QString m_weightsHint;
    int m_outlined = -1;
    int m_primitive = -1;
    bool m_showsWeights = false;
    bool m_showsGrid = false;
    bool m_showsBounds = false;
    bool m_showsSkeleton = false;
    bool m_isHidden = false;
    bool m_isStale = true;
    bool m_gridIsStale = true;
};

} // namespace Vitrine::Viewer

#pragma once

#include "ViewTool.h"

namespace Vitrine::Viewer {

/// Measures between two points on the model.
class Ruler : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QList<QPointF> marks READ marks NOTIFY changed)
    Q_PROPERTY(double distance READ distance NOTIFY changed)
    Q_PROPERTY(QString reading READ reading NOTIFY changed)

public:
    using ViewTool::ViewTool;

    [[nodiscard]] int count() const { return int(m_points.size()); }
    /// Where the points in front of the camera are in the view.
    [[nodiscard]] QList<QPointF> marks() const;
    [[nodiscard]] double distance() const { return count() == 2 ? glm::distance(m_points[0], m_points[1]) : 0; }
    /// The distance, and its parts along the axes.
    [[nodiscard]] QString reading() const;

    /// Takes what is seen at a point of the view. A third point starts again.
    Q_INVOKABLE void addAt(const QPointF &point);
    Q_INVOKABLE void clear();

signals:
    void changed();

private:
    void attach() override;
    void takeAsset(bool sameFile) override;

    std::vector<glm::dvec3> m_points;
};

} // namespace Vitrine::Viewer

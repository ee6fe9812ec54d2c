#pragma once

#include "ViewTool.h"

#include <QElapsedTimer>

namespace Vitrine::Viewer {

/// Facts about the file and about one of its nodes. A fact is an object with `label` and `value`.
class Inspector : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString summary READ summary NOTIFY fileChanged)
    Q_PROPERTY(QVariantList fileFacts READ fileFacts NOTIFY fileChanged)
    Q_PROPERTY(QVector3D lowCorner READ lowCorner NOTIFY fileChanged)
    Q_PROPERTY(QVector3D highCorner READ highCorner NOTIFY fileChanged)
    Q_PROPERTY(bool hasSkeleton READ hasSkeleton NOTIFY fileChanged)
    Q_PROPERTY(int uvSets READ uvSets NOTIFY fileChanged)
    /// "m" or "unit".
    Q_PROPERTY(QString unit READ unit NOTIFY fileChanged)
    Q_PROPERTY(bool hasPoints READ hasPoints NOTIFY fileChanged)
    Q_PROPERTY(int node MEMBER m_node NOTIFY nodeChanged)
    /// One of the node's that the mesh's facts are narrowed to, or -1.
    Q_PROPERTY(int primitive MEMBER m_primitive NOTIFY nodeChanged)
    Q_PROPERTY(QVariantList nodeFacts READ nodeFacts NOTIFY poseChanged)
    Q_PROPERTY(QVariantList meshFacts READ meshFacts NOTIFY nodeChanged)
    Q_PROPERTY(QList<int> materials READ materials NOTIFY poseChanged)
    Q_PROPERTY(QStringList morphNames READ morphNames NOTIFY nodeChanged)
    Q_PROPERTY(QList<double> morphWeights READ morphWeights NOTIFY weightsChanged)

public:
    using ViewTool::ViewTool;

    [[nodiscard]] QString summary() const;
    [[nodiscard]] QVariantList fileFacts() const;
    /// Of the scene's bounds.
    [[nodiscard]] QVector3D lowCorner() const;
    [[nodiscard]] QVector3D highCorner() const;
    [[nodiscard]] bool hasSkeleton() const { return !asset().skins.empty(); }
    [[nodiscard]] bool hasPoints() const;
    [[nodiscard]] int uvSets() const { return uvSetsOf(asset()); }
    [[nodiscard]] QString unit() const { return asset().format == "gltf" ? tr("m") : tr("unit"); }

    [[nodiscard]] QVariantList nodeFacts() const;
    [[nodiscard]] QVariantList meshFacts() const;
    /// Those that draw the node, under the chosen variant.
    [[nodiscard]] QList<int> materials() const;

    /// Of the node, or with none selected, of the first that has morph targets.
    [[nodiscard]] QStringList morphNames() const;
    [[nodiscard]] QList<double> morphWeights() const;
    Q_INVOKABLE void setMorphWeight(int target, double weight);

signals:
    void fileChanged();
    void nodeChanged();
    void poseChanged();
    void weightsChanged();

private:
    void attach() override;
    void takeAsset(bool sameFile) override;
    void measure();
    [[nodiscard]] const Node *node() const;
    /// The selected primitive, or all of the node's.
    [[nodiscard]] std::span<const Geometry> geometries() const;
    [[nodiscard]] int morphedNode() const;

    int m_node = -1;
    int m_primitive = -1;
    Bounds m_bounds;
    std::pair<int, bool> m_measuredIn; ///< The view's scene and up axis.
    QElapsedTimer m_loading;
    qint64 m_loadTime = 0;
    QTimer m_poseTimer;
};

} // namespace Vitrine::Viewer

#pragma once

#include <Vitrine/AssetView.h>

#include <QPointer>

namespace Vitrine::Viewer {

/// A part of the window that works on its view.
class ViewTool : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(Vitrine::AssetView *view READ view WRITE setView NOTIFY viewChanged REQUIRED)

public:
    using QObject::QObject;

    [[nodiscard]] AssetView *view() const { return m_view; }
    void setView(AssetView *view);

signals:
    void viewChanged();

protected:
    /// Called once, when the view is set.
    virtual void attach() {}
    /// `sameFile` is true after a reload, if the file has as many nodes and materials as it had.
    virtual void takeAsset(bool sameFile) = 0;

    [[nodiscard]] const Asset &asset() const { return *m_asset; }
    /// Another tool may change the view's pose or the selection for a new asset before this one has taken it.
    [[nodiscard]] bool isUpToDate() const { return m_view && m_view->asset() == m_asset; }

private:
    QPointer<AssetView> m_view;
    std::shared_ptr<const Asset> m_asset = std::make_shared<Asset>();
};

/// A name for a list: the part's own, or else its kind and index.
[[nodiscard]] QString labelOf(const QString &name, const QString &kind, int index);
[[nodiscard]] QString nodeLabel(const Asset &asset, int node);
/// The node and all below it.
[[nodiscard]] std::vector<int> subtreeOf(const Asset &asset, int node);
/// Of what is shown of the subtree, or of one primitive of the node.
[[nodiscard]] Bounds boundsOfPart(const AssetEntity &entity, int node, int primitive);
/// Null if the node has no such primitive.
[[nodiscard]] const Geometry *primitiveOf(const Asset &asset, int node, int primitive);
/// The most sets of texture coordinates that a geometry has.
[[nodiscard]] int uvSetsOf(const Asset &asset);
/// For each node, whether a skin has it as a joint.
[[nodiscard]] std::vector<bool> jointsOf(const Asset &asset);
/// Where a point of the asset's world is in the item, if it is in front of the camera.
[[nodiscard]] std::optional<QPointF> placeInView(const AssetView &view, const glm::dvec3 &point);

} // namespace Vitrine::Viewer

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

private:
    QPointer<AssetView> m_view;
    std::shared_ptr<const Asset> m_asset = std::make_shared<Asset>();
};

/// A name for a list: the part's own, or else its kind and index.
[[nodiscard]] QString labelOf(const QString &name, const QString &kind, int index);
[[nodiscard]] QString nodeLabel(const Asset &asset, int node);
/// The node and all below it.
[[nodiscard]] std::vector<int> subtreeOf(const Asset &asset, int node);
/// Of what is shown of the subtree.
[[nodiscard]] Bounds subtreeBounds(const AssetEntity &entity, int node);

} // namespace Vitrine::Viewer

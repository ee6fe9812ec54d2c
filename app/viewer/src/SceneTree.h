#pragma once

#include "RowModel.h"
#include "ViewTool.h"

#include <set>

namespace Vitrine::Viewer {

/// The nodes of the scene, and the primitives of those that have several, as an indented list, with the selection and
/// what is hidden.
class SceneTree : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY selectedChanged)
    Q_PROPERTY(int primitive READ primitive NOTIFY selectedChanged)
    Q_PROPERTY(int selectedRow READ selectedRow NOTIFY changed)
    Q_PROPERTY(bool hidesAny READ hidesAny NOTIFY changed)

public:
    explicit SceneTree(QObject *parent = nullptr);

    /// Each has `node`, `primitive`, `name`, `kind`, `depth`, `branches`, `expanded`, `visible` and `shown`.
    [[nodiscard]] QAbstractItemModel *rows() const { return m_model; }
    /// Lists only the nodes whose names hold this text, and their ancestors.
    [[nodiscard]] QString filter() const { return m_filter; }
    void setFilter(const QString &text);

    /// A node, or -1. Selecting one unfolds the tree down to it.
    [[nodiscard]] int selected() const { return m_selected; }
    /// One of the selected node's, or -1 for all of the node.
    [[nodiscard]] int primitive() const { return m_primitive; }
    Q_INVOKABLE void select(int node, int primitive = -1);
    [[nodiscard]] int selectedRow() const;
    Q_INVOKABLE void selectRow(int row);
    /// Selects the next row whose own name holds the filter, going round.
    Q_INVOKABLE void selectMatch();
    /// Selects what is seen at a point of the view, and returns its material, or -1.
    Q_INVOKABLE int selectAt(const QPointF &point);
    Q_INVOKABLE void frameSelected();

    Q_INVOKABLE void setExpanded(int node, bool expanded);
    Q_INVOKABLE void toggleVisible(int node, int primitive);
    /// Hides all that is neither above nor below the node, or all but one primitive.
    Q_INVOKABLE void isolate(int node, int primitive);
    Q_INVOKABLE void showAll();
    [[nodiscard]] bool hidesAny() const { return !m_hidden.empty() || !m_hiddenPrimitives.empty(); }

signals:
    void changed();
    void selectedChanged();

private:
    struct Row {
        int node;
        int depth;
        bool shown;
        int primitive = -1;
    };

    void attach() override;
    void takeAsset(bool sameFile) override;
    [[nodiscard]] std::vector<int> roots() const;
    [[nodiscard]] QVariantMap row(int index) const;
    /// 0 for a mesh of one, which the node itself stands for.
    [[nodiscard]] int listedPrimitives(int node) const;
    void applyHidden();
    /// Returns whether the view hides other parts than the tree did.
    bool takeHidden();
    void list();

    RowModel *m_model;
    std::vector<Row> m_rows;
    std::vector<int> m_parents;
    std::vector<bool> m_expanded;
    std::vector<bool> m_joints;
    std::set<int> m_hidden;
    std::set<int> m_hiddenByFile;
    std::set<std::pair<int, int>> m_hiddenPrimitives; ///< With their nodes first.
    QString m_filter;
    int m_selected = -1;
    int m_primitive = -1;
    int m_listedScene = -1;
};

} // namespace Vitrine::Viewer

#pragma once

#include "RowModel.h"
#include "ViewTool.h"

#include <set>

namespace Vitrine::Viewer {

/// The nodes of the scene as an indented list, with the selection and what is hidden.
class SceneTree : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY selectedChanged)
    Q_PROPERTY(int selectedRow READ selectedRow NOTIFY changed)
    Q_PROPERTY(bool hidesAny READ hidesAny NOTIFY changed)

public:
    explicit SceneTree(QObject *parent = nullptr);

    /// Each has `node`, `name`, `kind`, `depth`, `branches`, `expanded`, `visible` and `shown`.
    [[nodiscard]] QAbstractItemModel *rows() const { return m_model; }
    /// Lists only the nodes whose names hold this text, and their ancestors.
    [[nodiscard]] QString filter() const { return m_filter; }
    void setFilter(const QString &text);

    /// A node, or -1. Selecting one unfolds the tree down to it.
    [[nodiscard]] int selected() const { return m_selected; }
    void select(int node);
    [[nodiscard]] int selectedRow() const;
    Q_INVOKABLE void selectRow(int row);
    /// Selects the next row whose own name holds the filter, going round.
    Q_INVOKABLE void selectMatch();
    /// Selects what is seen at a point of the view, and returns its material, or -1.
    Q_INVOKABLE int selectAt(const QPointF &point);
    Q_INVOKABLE void frameSelected();

    Q_INVOKABLE void setExpanded(int node, bool expanded);
    Q_INVOKABLE void toggleVisible(int node);
    /// Hides all that is neither above nor below the node.
    Q_INVOKABLE void isolate(int node);
    Q_INVOKABLE void showAll();
    [[nodiscard]] bool hidesAny() const { return !m_hidden.empty(); }

signals:
    void changed();
    void selectedChanged();

private:
    struct Row {
        int node;
        int depth;
        bool shown;
    };

    void attach() override;
    void takeAsset(bool sameFile) override;
    [[nodiscard]] std::vector<int> roots() const;
    [[nodiscard]] QVariantMap row(int index) const;
    void applyHidden();
    void list();

    RowModel *m_model;
    std::vector<Row> m_rows;
    std::vector<int> m_parents;
    std::vector<bool> m_expanded;
    std::set<int> m_hidden;
    std::set<int> m_hiddenByFile;
    QString m_filter;
    int m_selected = -1;
    int m_listedScene = -1;
};

} // namespace Vitrine::Viewer

#pragma once

#include "Background.h"
#include "RowModel.h"
#include "ViewTool.h"

#include <Asset/Usage.h>
#include <Pipeline/Report.h>
#include <Pipeline/Rules.h>

namespace Vitrine::Viewer {

/// The tables of `vitrine report` and the findings of every rule, one table at a time. They are worked out only while
/// they are shown.
class Review : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY changed)
    Q_PROPERTY(QStringList titles READ titles NOTIFY changed)
    Q_PROPERTY(int table READ table WRITE setTable NOTIFY changed)
    /// Objects with `title`, `isNumber` and `isName`.
    Q_PROPERTY(QVariantList columns READ columns NOTIFY changed)
    /// -1 for the report's own order, which is the heaviest first.
    Q_PROPERTY(int sortColumn READ sortColumn NOTIFY changed)
    Q_PROPERTY(bool descending READ descending NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT)
    /// The selection, whose rows are marked.
    Q_PROPERTY(int node MEMBER m_node NOTIFY selectionChanged)
    Q_PROPERTY(int primitive MEMBER m_primitive NOTIFY selectionChanged)
    Q_PROPERTY(int material MEMBER m_material NOTIFY selectionChanged)
    Q_PROPERTY(int markedRow READ markedRow NOTIFY rowsChanged)
    Q_PROPERTY(bool showsFindings READ showsFindings NOTIFY changed)
    Q_PROPERTY(QString failure READ failure NOTIFY changed)

public:
    explicit Review(QObject *parent = nullptr);

    [[nodiscard]] bool active() const { return m_isActive; }
    void setActive(bool on);
    [[nodiscard]] QStringList titles() const;
    [[nodiscard]] int table() const { return m_table; }
    void setTable(int index);
    [[nodiscard]] QVariantList columns() const;
    [[nodiscard]] int sortColumn() const { return m_sortColumn; }
    [[nodiscard]] bool descending() const { return m_isDescending; }
    /// Each has `cells`, `marked`, and the `node`, `primitive`, `material` and `image` that it leads to, or -1.
    [[nodiscard]] QAbstractItemModel *rows() const { return m_model; }
    [[nodiscard]] int markedRow() const;
    [[nodiscard]] QString failure() const { return m_result ? m_result->failure : QString(); }
    [[nodiscard]] bool showsFindings() const { return m_isActive && shows("findings"); }
    /// None unless their table is shown.
    [[nodiscard]] std::span<const Pipeline::Finding> shownFindings() const;
    /// As a row.
    Q_INVOKABLE QVariantMap finding(int index) const { return partsOf({index}); }

    /// The same column again turns the order round.
    Q_INVOKABLE void sortBy(int column);

signals:
    void changed();
    void selectionChanged();
    void rowsChanged();

private:
    struct Result {
        std::vector<Pipeline::Table> tables;
        std::vector<Pipeline::Finding> findings;
        std::optional<Usage> usage;
        QString failure;
    };

    [[nodiscard]] static Result reviewOf(const Asset &asset);
    [[nodiscard]] QVariantMap partsOf(const Pipeline::Table::Row &row) const;
    void takeAsset(bool sameFile) override;
    void list();
    void showRows();
    [[nodiscard]] QVariantMap row(int index) const;
    [[nodiscard]] bool shows(const char *key) const { return qstrcmp(m_shown.key, key) == 0; }
    [[nodiscard]] bool isMarked(const Pipeline::Table::Row &row) const;

    RowModel *m_model;
    std::optional<Result> m_result;
    Background<Result> m_work{[this](Result result) {
        m_result = std::move(result);
        list();
    }};
    Pipeline::Table m_shown{};
    int m_table = 0;
    int m_sortColumn = -1;
    int m_node = -1;
    int m_primitive = -1;
    int m_material = -1;
    bool m_isActive = false;
    bool m_isDescending = true;
};

} // namespace Vitrine::Viewer

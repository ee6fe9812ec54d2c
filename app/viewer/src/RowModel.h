#pragma once

#include <QAbstractListModel>

#include <functional>

namespace Vitrine::Viewer {

/// A list whose rows are made on demand, each as one object under the role `entry`.
class RowModel : public QAbstractListModel {
public:
    RowModel(std::function<QVariantMap(int)> row, QObject *parent)
        : QAbstractListModel(parent), m_row(std::move(row)) {}

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_count; }
    [[nodiscard]] QVariant data(const QModelIndex &index, int /*role*/) const override { return m_row(index.row()); }
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "entry"}}; }

    /// Call it when the rows have changed. Rows that still exist keep their controls, and so the focus.
    void refresh(int count) {
        if (count < m_count) {
            beginRemoveRows({}, count, m_count - 1);
            m_count = count;
            endRemoveRows();
        }
        if (m_count > 0)
            emit dataChanged(index(0), index(m_count - 1));
        if (count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        }
    }

private:
    std::function<QVariantMap(int)> m_row;
    int m_count = 0;
};

} // namespace Vitrine::Viewer

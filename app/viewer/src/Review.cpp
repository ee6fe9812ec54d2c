#include "Review.h"

#include "Wording.h"

namespace Vitrine::Viewer {
namespace {

using Pipeline::Table;

bool holdsNumbers(const Table::Column &column) {
    return column.kind != Table::Kind::Text && column.kind != Table::Kind::Names;
}

int firstOf(const std::vector<std::vector<int>> &users, int part) {
    return part < 0 || users[part].empty() ? -1 : users[part].front();
}

} // namespace

Review::Review(QObject *parent)
    : ViewTool(parent), m_model(new RowModel([this](int index) { return row(index); }, this)) {
    connect(this, &Review::selectionChanged, this, &Review::showRows);
}

void Review::takeAsset(bool /*sameFile*/) {
    // Until list(), no row may be asked for with the last asset's indices.
    m_model->refresh(0);
    m_report.reset();
    list();
}

void Review::setActive(bool on) {
    if (std::exchange(m_isActive, on) != on)
        list();
}

void Review::setTable(int index) {
    if (std::exchange(m_table, index) == index)
        return;
    m_sortColumn = -1;
    list();
}

void Review::sortBy(int column) {
    if (size_t(column) >= m_shown.columns.size())
        return;
    m_isDescending =
        std::exchange(m_sortColumn, column) == column ? !m_isDescending : holdsNumbers(m_shown.columns[column]);
    list();
}

void Review::list() {
    m_failure.clear();
    try {
        if (m_isActive && !m_report) {
            m_report.emplace(asset());
            m_usage.emplace(asset());
        }
    } catch (const InputError &error) {
        m_failure = toText(error.diagnostic());
    }
    m_shown = m_report && size_t(m_table) < m_report->tables.size() ? m_report->tables[m_table] : Table{};
    if (size_t(m_sortColumn) < m_shown.columns.size()) {
        const auto isBefore = [&](const Table::Row &a, const Table::Row &b) {
            if (holdsNumbers(m_shown.columns[m_sortColumn]))
                return a.cells[m_sortColumn].toDouble() < b.cells[m_sortColumn].toDouble();
            return m_shown.text(a, m_sortColumn).compare(m_shown.text(b, m_sortColumn), Qt::CaseInsensitive) < 0;
        };
        std::ranges::stable_sort(m_shown.rows, [&](const auto &a, const auto &b) {
            return m_isDescending ? isBefore(b, a) : isBefore(a, b);
        });
    }
    showRows();
    emit changed();
}

void Review::showRows() {
    // A selection can change for a new asset before this tool has taken it.
    if (!view() || view()->asset().get() != &asset())
        return;
    m_model->refresh(int(m_shown.rows.size()));
    emit rowsChanged();
}

QStringList Review::titles() const {
    QStringList titles;
    for (size_t i = 0; m_report && i < m_report->tables.size(); ++i)
        titles << QString("%1 (%2)").arg(m_report->tables[i].title, countText(m_report->tables[i].rows.size()));
    return titles;
}

QVariantList Review::columns() const {
    QVariantList columns;
    for (const Table::Column &column : m_shown.columns)
        columns << QVariantMap{{"title", column.title},
                               {"isNumber", holdsNumbers(column)},
                               {"isName", columns.isEmpty() || column.kind == Table::Kind::Names}};
    return columns;
}

bool Review::isMarked(const Table::Row &row) const {
    if (shows("meshes"))
        return size_t(m_node) < asset().nodes.size() && asset().nodes[m_node].mesh == row.index;
    if (shows("images"))
        return std::ranges::count(m_usage->materialsOfImage[row.index], m_material) > 0;
    return shows("materials") && row.index == m_material;
}

int Review::markedRow() const {
    const auto found = std::ranges::find_if(m_shown.rows, [&](const Table::Row &row) { return isMarked(row); });
    return found == m_shown.rows.end() ? -1 : int(found - m_shown.rows.begin());
}

QVariantMap Review::row(int index) const {
    const Table::Row &row = m_shown.rows.at(index);
    QStringList cells;
    for (size_t column = 0; column < m_shown.columns.size(); ++column)
        cells << m_shown.text(row, column);
    const int material = shows("materials") ? row.index
                         : shows("images")  ? firstOf(m_usage->materialsOfImage, row.index)
                                            : -1;
    const int mesh = shows("meshes") ? row.index : firstOf(m_usage->meshesOfMaterial, material);
    return {{"cells", cells},
            {"marked", isMarked(row)},
            {"node", firstOf(m_usage->nodesOfMesh, mesh)},
            {"material", material}};
}

} // namespace Vitrine::Viewer

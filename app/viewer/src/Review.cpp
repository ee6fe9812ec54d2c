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
    m_result.reset();
    m_work.cancel();
    list();
}

Review::Result Review::reviewOf(const Asset &asset) {
    try {
        Result result{Pipeline::Report(asset).tables};
        const QStringList rules = Pipeline::ruleNames();
        result.findings = Pipeline::checkRules(asset, {rules.begin(), rules.end()});
        result.usage.emplace(asset);
        Table &table =
            result.tables.emplace_back(Table{"findings", "Findings", {{"finding", "Finding", Table::Kind::Text}}});
        for (int index = 0; index < std::ssize(result.findings); ++index)
            table.rows.push_back(
                {index, {QString::number(index + 1) + ". " + result.findings[index].diagnostic.cause}});
        return result;
    } catch (const InputError &error) {
        return {.failure = toText(error.diagnostic())};
    } catch (const std::bad_alloc &) {
        return {.failure = tr("There is not enough memory for a review")};
    }
}

std::span<const Pipeline::Finding> Review::shownFindings() const {
    return showsFindings() ? std::span(m_result->findings) : std::span<const Pipeline::Finding>();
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
    if (m_isActive && !m_result && view())
        m_work.start([shown = view()->asset()] { return reviewOf(*shown); });
    m_shown = m_result && size_t(m_table) < m_result->tables.size() ? m_result->tables[m_table] : Table{};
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
    if (!isUpToDate())
        return;
    m_model->refresh(int(m_shown.rows.size()));
    emit rowsChanged();
}

QStringList Review::titles() const {
    QStringList titles;
    for (size_t i = 0; m_result && i < m_result->tables.size(); ++i)
        titles << QString("%1 (%2)").arg(m_result->tables[i].title, countText(m_result->tables[i].rows.size()));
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
    const int mesh = size_t(m_node) < asset().nodes.size() ? asset().nodes[m_node].mesh : -1;
    if (shows("meshes"))
        return mesh == row.index;
    if (shows("findings")) {
        const Pipeline::Finding &finding = m_result->findings[row.index];
        return mesh >= 0 && finding.mesh == mesh &&
               (m_primitive < 0 || finding.geometry < 0 || finding.geometry == m_primitive);
    }
    if (shows("images"))
        return std::ranges::count(m_result->usage->materialsOfImage[row.index], m_material) > 0;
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
    QVariantMap entry = partsOf(row);
    entry.insert({{"cells", cells}, {"marked", isMarked(row)}});
    return entry;
}

QVariantMap Review::partsOf(const Table::Row &row) const {
    const Usage &usage = *m_result->usage;
    Pipeline::Finding part = shows("findings") ? m_result->findings.at(row.index) : Pipeline::Finding();
    if (shows("materials") || shows("images"))
        part.material = shows("images") ? firstOf(usage.materialsOfImage, row.index) : row.index;
    if (part.mesh < 0)
        part.mesh = shows("meshes") ? row.index : firstOf(usage.meshesOfMaterial, part.material);
    const int node = firstOf(usage.nodesOfMesh, part.mesh);
    for (int i = 0; part.geometry < 0 && primitiveOf(asset(), node, i); ++i) {
        if (std::ranges::count(materialsOf(*primitiveOf(asset(), node, i)), part.material) > 0)
            part.geometry = i;
    }
    return {{"node", node},
            {"primitive", part.geometry},
            {"material", part.material},
            {"image", shows("images") ? row.index : -1}};
}

} // namespace Vitrine::Viewer

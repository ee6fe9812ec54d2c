#include <Pipeline/Report.h>

#include <QLocale>

namespace Vitrine::Pipeline {
namespace {

const QLocale english(QLocale::English);

QString numberText(double number) {
    return number >= 1000 ? english.toString(number, 'f', 0) : english.toString(number, 'g', 3);
}

QString tableText(const Table &table) {
    std::vector<QStringList> lines(1);
    for (const Table::Column &column : table.columns)
        lines.front() << column.title;
    for (const Table::Row &row : table.rows) {
        lines.emplace_back();
        for (size_t column = 0; column < table.columns.size(); ++column)
            lines.back() << table.text(row, column).simplified();
    }
    for (qsizetype column = 0; column < qsizetype(table.columns.size()); ++column) {
        qsizetype width = 0;
        for (const QStringList &line : lines)
            width = std::max(width, line[column].size());
        const Table::Kind kind = table.columns[column].kind;
        for (QStringList &line : lines) {
            if (kind != Table::Kind::Names)
                line[column] =
                    kind == Table::Kind::Text ? line[column].leftJustified(width) : line[column].rightJustified(width);
        }
    }
    QString text = table.title;
    for (const QStringList &line : lines)
        text += "\n  " + line.join("  ").trimmed();
    return text;
}

} // namespace

QString bytesText(qint64 bytes) {
    return english.formattedDataSize(bytes, 1);
}

QString Table::text(const Row &row, size_t column) const {
    constexpr qsizetype mostNames = 3;
    const QVariant &cell = row.cells[qsizetype(column)];
    if (!cell.isValid())
        return "-";
    switch (columns[column].kind) {
    case Kind::Text:
        return column == 0 && cell.toString().isEmpty() ? QString("#%1").arg(row.index) : cell.toString();
    case Kind::Count:
        return english.toString(cell.toLongLong());
    case Kind::Bytes:
        return bytesText(cell.toLongLong());
    case Kind::Number:
        return numberText(cell.toDouble());
    case Kind::Names:
        break;
    }
    const QStringList names = cell.toStringList();
    if (names.isEmpty())
        return "nothing";
    return names.mid(0, mostNames).join(", ") +
           (names.size() > mostNames ? QString(" and %1 more").arg(names.size() - mostNames) : QString());
}

std::vector<std::pair<QString, QString>> Report::overview() const {
    std::vector<std::pair<QString, QString>> rows{{"Format", format}};
    for (const TotalKind &kind : totalKinds)
        rows.emplace_back(kind.title,
                          kind.isBytes ? bytesText(totals.*kind.member) : english.toString(totals.*kind.member));
    const glm::dvec3 &size = totals.dimensions;
    rows.emplace_back("Dimensions",
                      QStringList{numberText(size.x), numberText(size.y), numberText(size.z)}.join(" × ") +
                          (format == "gltf" ? " m" : ""));
    if (!extensions.isEmpty())
        rows.emplace_back("Extensions", extensions.join(", "));
    return rows;
}

QString reportText(const Report &report) {
    QStringList lines;
    for (const auto &[title, value] : report.overview())
        lines << title.leftJustified(22) + value;
    for (const Table &table : report.tables) {
        if (!table.rows.empty())
            lines << '\n' + tableText(table);
    }
    return lines.join('\n');
}

} // namespace Vitrine::Pipeline

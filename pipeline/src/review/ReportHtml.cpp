#include <Pipeline/Report.h>

#include <QBuffer>
#include <QFileInfo>

namespace Vitrine::Pipeline {
namespace {

constexpr auto pageStyle = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: #1d2329; max-width: 1120px; margin: 2em auto; padding: 0 1em }
h1 { overflow-wrap: anywhere }
h2 { margin: 1.6em 0 .4em }
.views img { width: 24%; margin: 0 .9% 1em 0; border-radius: 6px }
table { border-collapse: collapse }
table.parts { width: 100% }
th, td { padding: 5px 10px; border-bottom: 1px solid #dde1e6; text-align: left }
th { color: #56606b; font-weight: 600 }
td { overflow-wrap: anywhere }
.parts { font-size: 13px }
.parts td:last-child { min-width: 12em }
.number { text-align: right; font-variant-numeric: tabular-nums }
td.number { white-space: nowrap }
td img { display: block; width: 72px; height: 72px; object-fit: contain; background: #c9ced4; border-radius: 4px }
)";

QString element(const QString &tag, const QString &text, const QString &attributes = {}) {
    return '<' + tag + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString imageElement(const QImage &picture) {
    const QString format = picture.hasAlphaChannel() ? "png" : "jpeg";
    QBuffer buffer;
    if (picture.isNull() || !picture.save(&buffer, qPrintable(format), picture.hasAlphaChannel() ? -1 : 88))
        return {};
    return R"(<img alt="" src="data:image/)" + format + ";base64," + buffer.data().toBase64() + "\">";
}

QImage thumbnailOf(const QImage &pixels) {
    constexpr int side = 144;
    return std::max(pixels.width(), pixels.height()) <= side
               ? pixels
               : pixels.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QString tableHtml(const Table &table, const Asset &asset) {
    const bool hasPictures = qstrcmp(table.key, "images") == 0;
    const auto classOf = [](const Table::Column &column) {
        return column.kind == Table::Kind::Text || column.kind == Table::Kind::Names ? "" : " class=\"number\"";
    };
    QString html = element("h2", table.title) + "\n<table class=\"parts\">\n<tr>" + (hasPictures ? "<th></th>" : "");
    for (const Table::Column &column : table.columns)
        html += element("th", column.title, classOf(column));
    for (const Table::Row &row : table.rows) {
        html += "</tr>\n<tr>";
        if (hasPictures)
            html += "<td>" + imageElement(thumbnailOf(asset.images[row.index].pixels)) + "</td>";
        for (size_t column = 0; column < table.columns.size(); ++column)
            html += element("td", table.text(row, column), classOf(table.columns[column]));
    }
    return html + "</tr>\n</table>\n";
}

} // namespace

QByteArray reportHtml(const Report &report, const Asset &asset, const std::vector<QImage> &pictures,
                      const Diagnostics &findings) {
    const QFileInfo file(report.file);
    QString html = "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width\">\n" +
                   element("title", file.fileName()) + "\n<style>" + pageStyle + "</style>\n" +
                   element("h1", file.fileName()) + "\n<div class=\"views\">";
    for (const QImage &picture : pictures)
        html += imageElement(picture);
    html += "</div>\n<table>\n";
    for (const auto &[title, value] : report.overview())
        html += "<tr>" + element("th", title) + element("td", value) + "</tr>\n";
    html += "</table>\n" + element("h2", "Findings") + (findings.empty() ? "<p>None.</p>\n" : "<ul>\n");
    for (Diagnostic finding : findings) {
        // The page is for others, who need not see this machine's folders.
        finding.place.file = QFileInfo(finding.place.file).fileName();
        html += element("li", toText(finding).remove(file.absolutePath() + '/')) + '\n';
    }
    if (!findings.empty())
        html += "</ul>\n";
    for (const Table &table : report.tables) {
        if (!table.rows.empty())
            html += tableHtml(table, asset);
    }
    return (html + "</html>\n").toUtf8();
}

} // namespace Vitrine::Pipeline

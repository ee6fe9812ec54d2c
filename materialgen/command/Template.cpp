#include "Template.h"

#include <Vitrine/Files.h>

namespace Vitrine {
namespace {

void expandLine(QStringView line, const Fields &fields, const Fields &entry, QString &out) {
    for (qsizetype open = line.indexOf(u"{{"), start = out.size(); open >= 0; open = line.indexOf(u"{{")) {
        const qsizetype close = line.indexOf(u"}}", open);
        const QString key = line.sliced(open + 2, close - open - 2).toString();
        QString value = entry.value(key, fields.value(key));
        const QStringView before = line.first(open);
        line = line.sliced(close + 2);
        if (out.size() == start && before.trimmed().isEmpty() && line.isEmpty()) {
            if (value.isEmpty())
                return;
            value.replace('\n', '\n' + before.toString());
        }
        out += before;
        out += value;
    }
    out += line;
    out += '\n';
}

} // namespace

QByteArray expandTemplate(const QString &name, const Fields &fields, const FieldLists &lists) {
    const QStringList lines =
        QString::fromUtf8(readFile(":/templates/" + name + ".in").rawArray()).chopped(1).split('\n');
    QString out;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!lines[index].startsWith("{{#")) {
            expandLine(lines[index], fields, {}, out);
            continue;
        }
        const QString list = lines[index].sliced(3).chopped(2);
        const qsizetype end = lines.indexOf("{{/" + list + "}}", index);
        for (const Fields &entry : lists.value(list)) {
            for (qsizetype inner = index + 1; inner < end; ++inner)
                expandLine(lines[inner], fields, entry, out);
        }
        index = end;
    }
    return out.toUtf8();
}

} // namespace Vitrine

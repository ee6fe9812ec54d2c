#include "Template.h"

#include <Vitrine/Files.h>

#include <map>
#include <mutex>

namespace Vitrine {
namespace {

/// Text and field names in turn, with text at both ends.
using Line = QStringList;

/// Lines that are written once, or once for each entry of a list.
struct Block {
    QString list;
    std::vector<Line> lines;
};

std::vector<Block> parse(const QString &text) {
    std::vector<Block> blocks(1);
    for (QString line : text.chopped(1).split('\n')) {
        if (line.startsWith("{{#"))
            blocks.push_back({line.sliced(3).chopped(2)});
        else if (line.startsWith("{{/"))
            blocks.emplace_back();
        else
            blocks.back().lines.push_back(line.replace("}}", "{{").split("{{"));
    }
    return blocks;
}

const std::vector<Block> &templateNamed(const QString &name) {
    static std::mutex mutex;
    static std::map<QString, std::vector<Block>> templates;
    const std::scoped_lock lock(mutex);
    std::vector<Block> &blocks = templates[name];
    if (blocks.empty())
        blocks = parse(QString::fromUtf8(readFile(":/templates/" + name + ".in").rawArray()));
    return blocks;
}

void expandLine(const Line &line, const Fields &fields, const Fields &entry, QString &out) {
    const auto valueOf = [&](const QString &key) -> const QString & {
        const auto own = entry.find(key);
        if (own != entry.end())
            return *own;
        const auto shared = fields.find(key);
        if (shared == fields.end())
            qFatal("a template has the unknown field %s", qPrintable(key));
        return *shared;
    };
    if (line.size() == 3 && line[2].isEmpty() && QStringView(line[0]).trimmed().isEmpty()) {
        if (QString value = valueOf(line[1]); !value.isEmpty())
            out.append(line[0]).append(value.replace('\n', '\n' + line[0])).append('\n');
        return;
    }
    for (qsizetype index = 0; index < line.size(); ++index)
        out += QStringView(index % 2 == 0 ? line[index] : valueOf(line[index]));
    out += '\n';
}

} // namespace

QByteArray expandTemplate(const QString &name, const Fields &fields, const FieldLists &lists) {
    const std::vector<Fields> once(1);
    QString out;
    out.reserve(4096);
    for (const Block &block : templateNamed(name)) {
        const auto list = lists.find(block.list);
        if (!block.list.isEmpty() && list == lists.end())
            continue;
        for (const Fields &entry : block.list.isEmpty() ? once : *list) {
            for (const Line &line : block.lines)
                expandLine(line, fields, entry, out);
        }
    }
    return out.toUtf8();
}

} // namespace Vitrine

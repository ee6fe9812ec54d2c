#include "Declaration.h"

#include <Vitrine/Files.h>

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace Vitrine::Test {
namespace {

QRegularExpressionMatch search(const QString &text, const QString &pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text);
}

/// The lines of `///` above the first line that starts so, or the `///<` on it. Code samples are left out.
QString commentAt(const QString &text, const QString &start) {
    const QRegularExpressionMatch found = search(text, "^((?: */// ?.*\n)*) *(?![ /])" + start + ".*?(?:///< (.*))?$");
    QStringList lines;
    for (const QString &line : found.captured(1).split('\n', Qt::SkipEmptyParts)) {
        if (!line.contains("///     "))
            lines << line.section("///", 1);
    }
    return (lines.join(' ') + found.captured(2)).simplified();
}

void readHeader(Declaration &declaration, const QString &name) {
    const QString start = "(?:class|struct) (?:VITRINE_API )?" + declaration.moc["className"].toString() + " [:{]";
    for (const char *part : {"/include", "/src"}) {
        QDirIterator files(SOURCE_FOLDER "/" + declaration.library + part, {name}, QDir::Files,
                           QDirIterator::Subdirectories);
        if (!files.hasNext())
            continue;
        const QString text = QString::fromUtf8(readFile(files.next()).rawArray());
        declaration.comment = commentAt(text, start);
        declaration.body = search(text, '^' + start + "[\\s\\S]*?^};").captured();
        return;
    }
}

} // namespace

QString Declaration::base() const {
    return members("superClasses").value(0)["name"].toString();
}

QString Declaration::classInfo(const QString &name) const {
    for (const QJsonObject &info : members("classInfos")) {
        if (info["name"] == name)
            return info["value"].toString();
    }
    return {};
}

QList<QJsonObject> Declaration::members(const QString &kind) const {
    QList<QJsonObject> objects;
    for (const auto &member : moc[kind].toArray())
        objects << member.toObject();
    return objects;
}

QString Declaration::commentOnProperty(const QJsonObject &property) const {
    QString own = commentAt(body, R"(Q_PROPERTY\(\s*\S+ \*?)" + property["name"].toString() + "\\s");
    if (!own.isEmpty())
        return own;
    return property.contains("read") ? commentOnFunction(property["read"].toString())
                                     : commentAt(body, "\\w+ " + property["member"].toString() + "\\b");
}

QString Declaration::commentOnFunction(const QString &name) const {
    return commentAt(body, "(?!return )[^(\n]*[ *&]" + name + "\\(");
}

QString Declaration::commentOnEnum(const QString &name) const {
    return commentAt(body, "enum (?:class )?" + name + "\\b");
}

Declarations readDeclarations(const QStringList &libraries) {
    Declarations all;
    for (const QString &library : libraries) {
        QDirIterator lists(BUILD_FOLDER "/" + library + "/meta_types", {"*_metatypes.json"});
        for (const auto &file : QJsonDocument::fromJson(readFile(lists.next()).rawArray()).array()) {
            const QJsonObject header = file.toObject();
            for (const auto &entry : header["classes"].toArray()) {
                Declaration declaration{library, entry.toObject()};
                readHeader(declaration, header["inputFile"].toString());
                all.emplace(entry.toObject()["qualifiedClassName"].toString(), declaration);
            }
        }
    }
    return all;
}

} // namespace Vitrine::Test

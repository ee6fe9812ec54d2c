#include "NearbyDescriptions.h"

#include <Vitrine/Files.h>
#include <Vitrine/Json.h>

#include <QDir>

namespace Vitrine::App {
namespace {

constexpr qint64 largestDescription = 1 << 20;

QString materialTypeIn(const QString &file) {
    try {
        const JsonDocument json(file, readFile(file));
        const JsonValue *type = findMember(json.root(), "type");
        const JsonValue *kind = findMember(json.root(), "kind");
        const bool hasShaders = findMember(json.root(), "passes") || findMember(json.root(), "shaders");
        const bool isEffect = kind && kind->IsString() && toQString(*kind) == "effect";
        return hasShaders && type && type->IsString() && !isEffect ? toQString(*type) : QString();
    } catch (const InputError &) {
        return {};
    }
}

} // namespace

QMap<QString, QString> descriptionsBeside(const QString &model) {
    QMap<QString, QString> files;
    if (model.isEmpty() || model.startsWith(':'))
        return files;
    const QString own = QFileInfo(model).absolutePath();
    for (const QString &folder : {own, own + "/materials"}) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            const QString type = file.size() <= largestDescription ? materialTypeIn(file.filePath()) : QString();
            if (!type.isEmpty() && !files.contains(type))
                files[type] = file.filePath();
        }
    }
    return files;
}

} // namespace Vitrine::App

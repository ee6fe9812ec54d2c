#include "StoredOptions.h"

#include "LightingOptions.h"
#include "Shot.h"

#include <Vitrine/Files.h>
#include <Vitrine/Json.h>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace Vitrine::App {
namespace {

constexpr int viewsVersion = 1;

/// A file of views names other files from its own folder, so that it can be moved with them.
QStringList withPathsChanged(QStringList options, const std::function<QString(const QString &)> &change) {
    for (QString &option : options) {
        const QString name = option.section('=', 0, 0);
        const QString path = option.section('=', 1);
        const bool isFile = name == "--effect" || name == "--materials" || name == "--textures" ||
                            (name == "--environment" && !builtInEnvironments().contains(path));
        if (isFile && !toPath(path).startsWith(':'))
            option = name + '=' + change(path);
    }
    return options;
}

/// A view comes with a delivery, so it may say only what a picture shows.
void checkViewOptions(const QStringList &options, const Place &place) {
    try {
        for (const QString &option : options) {
            if (!option.startsWith("--") || option.startsWith("--help"))
                throw UsageError{QString("\"%1\" is not an option of a picture, as --fov=40 is").arg(option)};
        }
        std::ignore = Shot(CommandLine({}, Shot::options(), options));
    } catch (const UsageError &error) {
        throw InputError{place, error.cause};
    }
}

SavedView readView(const JsonDocument &json, const JsonValue &object) {
    const JsonValue *name = findMember(object, "name");
    const JsonValue *options = findMember(object, "options");
    if (!name || !name->IsString() || !options || !options->IsArray() ||
        !std::ranges::all_of(options->GetArray(), &JsonValue::IsString))
        throw InputError{json.placeOf(object), R"(a view needs a "name", and a list of texts as "options")"};
    SavedView view{toQString(*name)};
    for (const JsonValue &option : options->GetArray())
        view.options << toQString(option);
    checkViewOptions(view.options, json.placeOf(*options));
    return view;
}

QStringList optionsOfView(const QString &model, const QString &name) {
    QStringList names;
    for (const SavedView &view : readSavedViews(model)) {
        if (view.name == name)
            return view.options;
        names << '"' + view.name + '"';
    }
    throw InputError{{viewsFileOf(model)},
                     QString("there is no saved view \"%1\"; the model has %2")
                         .arg(name, names.isEmpty() ? "none" : names.join(", "))};
}

} // namespace

QString viewsFileOf(const QString &model) {
    return toPath(model) + ".views.json";
}

std::vector<SavedView> readSavedViews(const QString &model) {
    const QFileInfo file(viewsFileOf(model));
    if (!file.exists())
        return {};
    const JsonDocument json(file.filePath(), readFile(file.filePath()));
    const JsonValue *version = findMember(json.root(), "version");
    const JsonValue *list = findMember(json.root(), "views");
    if (version && !(version->IsNumber() && version->GetDouble() == viewsVersion))
        throw InputError{json.placeOf(*version),
                         QString("the version must be the number %1; no other is read").arg(viewsVersion)};
    if (!list || !list->IsArray())
        throw InputError{json.placeOf(json.root()), R"(the file has no list of "views")"};
    std::vector<SavedView> views;
    for (const JsonValue &object : list->GetArray()) {
        SavedView &view = views.emplace_back(readView(json, object));
        view.options = withPathsChanged(
            view.options, [&](const QString &path) { return QDir::cleanPath(file.absoluteDir().filePath(path)); });
    }
    return views;
}

void writeSavedViews(const QString &model, const std::vector<SavedView> &views) {
    const QFileInfo file(viewsFileOf(model));
    QJsonArray list;
    for (const SavedView &view : views) {
        checkViewOptions(view.options, {file.filePath()});
        const QStringList options = withPathsChanged(view.options, [&](const QString &path) {
            return file.absoluteDir().relativeFilePath(QFileInfo(path).absoluteFilePath());
        });
        list << QJsonObject{{"name", view.name}, {"options", QJsonArray::fromStringList(options)}};
    }
    writeFile(file.filePath(), QJsonDocument(QJsonObject{{"version", viewsVersion}, {"views", list}}).toJson());
}

QStringList studioPreset() {
    return {"--environment=product", "--background=#f5f5f5", "--shadow-softness=8",
            "--shadow-strength=0.8", "--ground-shadow",      "--ambient-occlusion"};
}

QCommandLineOption presetOption() {
    return {"preset", "studio: a pale page, soft shadows and ambient occlusion", "NAME"};
}

bool choosesNoCamera(const CommandLine &line) {
    return !line.has("camera") && !line.has("camera-position") && !line.has("camera-target");
}

CommandLine readShotLine(const QString &usage, const QList<QCommandLineOption> &others, const QStringList &arguments) {
    const QList<QCommandLineOption> options =
        others +
        QList<QCommandLineOption>{presetOption(), {"saved-view", "a view that was saved in the viewer", "NAME"}} +
        Shot::options();
    const CommandLine line(usage, options, arguments);
    QStringList stored;
    if (line.has("saved-view"))
        stored << optionsOfView(line.files(1).constFirst(), line.text("saved-view"));
    if (line.choice("preset", {"studio"}))
        stored << studioPreset();
    if (line.has("preset") && !line.has("saved-view") && choosesNoCamera(line))
        stored << "--frame"
               << "--fov=30";
    return {usage, options, stored + arguments};
}

} // namespace Vitrine::App

#pragma once

#include "CommandLine.h"

namespace Vitrine::App {

/// Options of `render` under a name, each as `--name` or `--name=value`.
struct SavedView {
    QString name;
    QStringList options;
};

/// `car.glb.views.json` for `car.glb`.
[[nodiscard]] QString viewsFileOf(const QString &model);
/// None if the model has no such file. The paths among the options are absolute. Both throw InputError.
[[nodiscard]] std::vector<SavedView> readSavedViews(const QString &model);
void writeSavedViews(const QString &model, const std::vector<SavedView> &views);

/// The look of a picture for a product's page.
[[nodiscard]] QStringList studioPreset();
[[nodiscard]] QCommandLineOption presetOption();

/// Reads Shot::options() and `others`. What `--preset` and `--saved-view` stand for comes first, so that the
/// arguments win. The view is one of the first file's.
[[nodiscard]] CommandLine readShotLine(const QString &usage, const QList<QCommandLineOption> &others,
                                       const QStringList &arguments);
/// Whether the options leave it to the file where the camera is.
[[nodiscard]] bool choosesNoCamera(const CommandLine &line);

} // namespace Vitrine::App

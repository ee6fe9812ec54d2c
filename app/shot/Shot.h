#pragma once

#include "LookOptions.h"
#include "Staging.h"

namespace Vitrine::App {

/// What the options of `render` and `diff` say about a picture.
struct Shot : Staging {
    Look look;
    bool measuresExposure;
    QStringList textureFolders;

    [[nodiscard]] static QList<QCommandLineOption> options() {
        return Staging::options() << texturesOption() << lookOptions();
    }
    explicit Shot(const CommandLine &line)
        : Staging(line), look(readLook(line)), measuresExposure(line.text("exposure") == "auto"),
          textureFolders(line.texts("textures")) {}
};

/// The options, each as `--name` or `--name=value`, that give a look.
[[nodiscard]] QStringList optionsFor(const Look &look);
/// The same for a camera. `distance` is that of its target.
[[nodiscard]] QStringList optionsFor(const Viewpoint &view, double distance);
/// The same for what a pose hides, shows and morphs that the asset does not.
[[nodiscard]] QStringList optionsFor(const Asset &asset, const Pose &pose);
[[nodiscard]] QString exactText(double number);

} // namespace Vitrine::App

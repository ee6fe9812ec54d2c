#include "LightingOptions.h"

#include <Vitrine/Files.h>

#include <QDir>

namespace Vitrine::App {

const QMap<QString, QUrl> &builtInEnvironments() {
    static const QMap<QString, QUrl> environments = [] {
        QMap<QString, QUrl> found{{"studio", {}}};
        for (const QFileInfo &file : QDir(":/vitrine/environments").entryInfoList())
            found[file.baseName()] = toUrl(file.filePath());
        return found;
    }();
    return environments;
}

QList<QCommandLineOption> LightingOptions::options(bool takesAutoExposure) {
    return {
        {"environment",
         builtInEnvironments().keys().join(", ") + ", or an .hdr or .exr panorama or .dds cube map; default studio",
         "NAME|FILE"},
        {"environment-rotation", "turns the environment about the upright axis", "DEGREES"},
        {"environment-intensity", "scales its light; default 1", "FACTOR"},
        {"show-environment", "draw the environment in place of the background"},
        {"background", "'#rrggbb', written as is, or 'transparent'; default #303030", "COLOR"},
        {"tone-mapping", "neutral, aces, reinhard, uncharted or none; default the format's own", "NAME"},
        {"exposure", takesAutoExposure ? "or auto, for a model that is too bright or dark; default 0" : "default 0",
         "STOPS"},
        {"samples", "anti-aliasing; default 4", "N"},
    };
}

LightingOptions::LightingOptions(const CommandLine &line, bool takesAutoExposure)
    : rotation(line.number("environment-rotation", -1e6, 1e6).value_or(0)),
      intensity(line.number("environment-intensity", 0, 1e6).value_or(1)),
      showsEnvironment(line.has("show-environment")),
      exposure(takesAutoExposure && line.text("exposure") == "auto" ? 0 : line.number("exposure", -30, 30).value_or(0)),
      samples(line.integer("samples", 1, 64).value_or(4)) {
    if (const QString name = line.text("environment");
        builtInEnvironments().contains(name) && !QFileInfo(name).isFile())
        environment = builtInEnvironments().value(name);
    else if (line.has("environment"))
        environment = toUrl(toPath(name));
    if (line.has("background")) {
        background = QColor::fromString(line.text("background"));
        if (!background.isValid())
            line.reject("background", "a colour such as '#303030', or 'transparent'");
    }
    using enum ToneMapping;
    constexpr std::array curves{Neutral, Aces, Reinhard, Uncharted, None};
    if (const auto curve = line.choice("tone-mapping", {"neutral", "aces", "reinhard", "uncharted", "none"}))
        toneMapping = curves[*curve];
}

} // namespace Vitrine::App

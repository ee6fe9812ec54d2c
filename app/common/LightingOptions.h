#pragma once

#include "CommandLine.h"

#include <Vitrine/Asset.h>

#include <QColor>
#include <QUrl>

namespace Vitrine::App {

/// By name. The default has an empty URL.
[[nodiscard]] const QMap<QString, QUrl> &builtInEnvironments();

/// What the options say about the environment, and about how light becomes a picture.
struct LightingOptions {
    QUrl environment;
    double rotation;
    double intensity;
    bool showsEnvironment;
    QColor background{0x30, 0x30, 0x30};
    std::optional<ToneMapping> toneMapping;
    double exposure;
    int samples;

    [[nodiscard]] static QList<QCommandLineOption> options(bool takesAutoExposure = false);
    explicit LightingOptions(const CommandLine &line, bool takesAutoExposure = false);
};

} // namespace Vitrine::App

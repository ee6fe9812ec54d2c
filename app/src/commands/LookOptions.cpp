#include "LookOptions.h"

#include <Vitrine/Files.h>

namespace Vitrine::App {

QList<QCommandLineOption> lookOptions() {
    return {
        {"environment", "image-based light for PBR materials; default a built-in studio", "FILE.hdr"},
        {"background", "'#rrggbb', written as is, or 'transparent'; default #303030", "COLOR"},
        {"tone-mapping", "neutral, aces, reinhard or none; default the format's own", "NAME"},
        {"exposure", "default 0", "STOPS"},
        {"samples", "anti-aliasing; default 4", "N"},
    };
}

Look readLook(const CommandLine &line) {
    Look look;
    if (line.has("environment"))
        look.environment = toUrl(toPath(line.text("environment")));
    if (line.has("background")) {
        look.background = QColor::fromString(line.text("background"));
        if (!look.background.isValid())
            line.reject("background", "a colour such as '#303030', or 'transparent'");
    }
    look.toneMapping = Look::ToneMapping(
        line.choice("tone-mapping", {"neutral", "aces", "reinhard", "none"}).value_or(Look::Automatic));
    look.exposure = line.number("exposure", -30, 30).value_or(look.exposure);
    look.samples = line.integer("samples", 1, 64).value_or(look.samples);
    return look;
}

} // namespace Vitrine::App

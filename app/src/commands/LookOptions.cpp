#include "LookOptions.h"

#include <Vitrine/Files.h>
#include <Vitrine/QtMath.h>

namespace Vitrine::App {
namespace {

/// In the order of Look::View.
QStringList viewNames() {
    return {"shaded",     "wireframe",       "normals",   "uv",        "checker",
            "base-color", "alpha",           "metallic",  "roughness", "occlusion",
            "emission",   "shading-normals", "clearcoat", "sheen",     "transmission"};
}

void readSection(const CommandLine &line, Look &look) {
    const std::optional<glm::dvec3> normal = line.vector("section");
    if (!normal) {
        if (line.has("section-offset"))
            throw UsageError{"--section-offset needs --section"};
        return;
    }
    if (glm::length(*normal) == 0 || !std::isfinite(glm::length(*normal)))
        line.reject("section", "a direction, as in 1,0,0");
    look.sectionNormal = toQt(glm::normalize(*normal));
    look.sectionOffset = line.number("section-offset", -1e30, 1e30).value_or(0);
}

} // namespace

QList<QCommandLineOption> lookOptions() {
    return {
        {"environment", "image-based light for PBR materials; default a built-in studio", "FILE.hdr"},
        {"environment-rotation", "turns the environment about the upright axis", "DEGREES"},
        {"environment-intensity", "scales its light; default 1", "FACTOR"},
        {"show-environment", "draw the environment in place of the background"},
        {"background-blur", "draw the environment blurred, from 0 to 1", "AMOUNT"},
        {"background", "'#rrggbb', written as is, or 'transparent'; default #303030", "COLOR"},
        {"tone-mapping", "neutral, aces, reinhard or none; default the format's own", "NAME"},
        {"exposure", "default 0", "STOPS"},
        {"samples", "anti-aliasing; default 4", "N"},
        {"shadows", "from the file's lights, or else from the environment's brightest light"},
        {"ground-shadow", "a soft shadow on an unseen floor"},
        {"view", viewNames().join(", "), "NAME"},
        {"section", "cut away the side of a plane that this direction points to", "x,y,z"},
        {"section-offset", "the plane's distance from the origin along that direction; default 0", "DISTANCE"},
    };
}

Look readLook(const CommandLine &line) {
    Look look;
    if (line.has("environment"))
        look.environment = toUrl(toPath(line.text("environment")));
    look.environmentRotation = line.number("environment-rotation", -1e6, 1e6).value_or(look.environmentRotation);
    look.environmentIntensity = line.number("environment-intensity", 0, 1e6).value_or(look.environmentIntensity);
    look.backgroundBlur = line.number("background-blur", 0, 1).value_or(look.backgroundBlur);
    look.showEnvironment = line.has("show-environment") || line.has("background-blur");
    if (line.has("background")) {
        look.background = QColor::fromString(line.text("background"));
        if (!look.background.isValid())
            line.reject("background", "a colour such as '#303030', or 'transparent'");
    }
    look.toneMapping = Look::ToneMapping(
        line.choice("tone-mapping", {"neutral", "aces", "reinhard", "none"}).value_or(Look::Automatic));
    look.exposure = line.number("exposure", -30, 30).value_or(look.exposure);
    look.samples = line.integer("samples", 1, 64).value_or(look.samples);
    look.shadows = line.has("shadows");
    look.groundShadow = line.has("ground-shadow");
    look.view = Look::View(line.choice("view", viewNames()).value_or(Look::Shaded));
    readSection(line, look);
    return look;
}

} // namespace Vitrine::App

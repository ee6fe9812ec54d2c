#include "LookOptions.h"

#include "LightingOptions.h"

#include <Vitrine/Files.h>
#include <Vitrine/QtMath.h>

#include <QFileInfo>
#include <QMetaProperty>

namespace Vitrine::App {
namespace {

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

QStringList viewNames() {
    return {"shaded",       "wireframe",     "normals",         "uv",       "checker",         "base-color", "alpha",
            "metallic",     "roughness",     "occlusion",       "emission", "shading-normals", "clearcoat",  "sheen",
            "transmission", "texel-density", "face-orientation"};
}

QList<QCommandLineOption> effectOptions() {
    return {
        {"shadow-softness", "draw shadows with edges this wide; default 1, and 0 is hard", "FACTOR"},
        {"shadow-strength", "how dark shadows are, from 0 to 1; default 1", "AMOUNT"},
        {"ambient-occlusion", "shade creases"},
        {"occlusion-amount", "shade them this much; 1 is normal", "AMOUNT"},
        {"focus-distance", "blur what is nearer to the camera or further from it", "DISTANCE"},
        {"aperture", "the width of the lens, in the model's units; default a twentieth of that distance", "WIDTH"},
        {"bloom", "a glow round what is bright; 1 is normal", "AMOUNT"},
        {"effect", "the description of an effect of your own; may be repeated", "FILE"},
    };
}

QVariantMap readEffects(const CommandLine &line) {
    if (line.has("aperture") && !line.has("focus-distance"))
        throw UsageError{"--aperture needs --focus-distance"};
    QVariantMap values;
    const auto read = [&](const char *option, const char *member, double least, double most) {
        if (const std::optional<double> value = line.number(option, least, most))
            values[member] = *value;
    };
    read("shadow-softness", "shadowSoftness", 0, 100);
    read("shadow-strength", "shadowStrength", 0, 1);
    if (!values.isEmpty())
        values["shadows"] = true;
    read("focus-distance", "focusDistance", 1e-9, 1e20);
    read("aperture", "aperture", 0, 1e20);
    read("bloom", "bloom", 0, 100);
    // A pinhole leaves all sharp, where Look's 0 means the default.
    if (values.value("aperture") == 0.0)
        values.remove("focusDistance");
    if (line.has("ambient-occlusion"))
        values["ambientOcclusion"] = 1.0;
    read("occlusion-amount", "ambientOcclusion", 0, 100);
    QStringList files;
    for (const QString &file : line.texts("effect"))
        files << QFileInfo(toPath(file)).absoluteFilePath();
    if (!files.isEmpty())
        values["effects"] = files;
    return values;
}

QList<QCommandLineOption> lookOptions() {
    const QList<QCommandLineOption> options{
        {"background-blur", "draw the environment blurred, from 0 to 1", "AMOUNT"},
        {"shadows", "from the file's lights, or else from the environment's brightest light"},
        {"ground-shadow", "a soft shadow on an unseen floor"},
        {"point-size", "of points; by default that of a scan's spacing, and else 1", "PIXELS"},
        {"view", viewNames().join(", "), "NAME"},
        {"uv-set", "the set that the views uv and checker show; default 0", "0..3"},
        {"texel-density", "the texels to a unit that this view shows green; default 1024", "N"},
        {"edges", "draw the wireframe over the picture"},
        {"normal-lines", "draw a line along each vertex's normal"},
        {"section", "cut away the side of a plane that this direction points to", "x,y,z"},
        {"section-offset", "the plane's distance from the origin along that direction; default 0", "DISTANCE"},
    };
    return LightingOptions::options(true) + options + effectOptions();
}

Look readLook(const CommandLine &line) {
    const LightingOptions lighting(line, true);
    Look look;
    look.environment = lighting.environment;
    look.environmentRotation = lighting.rotation;
    look.environmentIntensity = lighting.intensity;
    look.backgroundBlur = line.number("background-blur", 0, 1).value_or(look.backgroundBlur);
    look.showEnvironment = lighting.showsEnvironment || line.has("background-blur");
    look.background = lighting.background;
    look.toneMapping = lighting.toneMapping ? Look::ToneMapping(*lighting.toneMapping) : Look::Automatic;
    look.exposure = lighting.exposure;
    look.samples = lighting.samples;
    look.shadows = line.has("shadows");
    look.groundShadow = line.has("ground-shadow");
    look.pointSize = line.number("point-size", 1, 64).value_or(0);
    look.view = Look::View(line.choice("view", viewNames()).value_or(Look::Shaded));
    look.uvSet = line.integer("uv-set", 0, 3).value_or(look.uvSet);
    look.texelDensity = line.number("texel-density", 1e-6, 1e12).value_or(look.texelDensity);
    look.edges = line.has("edges");
    look.normalLines = line.has("normal-lines");
    readSection(line, look);
    const QVariantMap effects = readEffects(line);
    for (const auto &[member, value] : effects.asKeyValueRange())
        Look::staticMetaObject.property(Look::staticMetaObject.indexOfProperty(qPrintable(member)))
            .writeOnGadget(&look, value);
    return look;
}

} // namespace Vitrine::App

#include "Shot.h"

#include "LightingOptions.h"

#include <Vitrine/Files.h>
#include <Vitrine/QtMath.h>

#include <QMetaEnum>

namespace Vitrine::App {
namespace {

QString tripleText(const glm::dvec3 &vector) {
    return exactText(vector.x) + ',' + exactText(vector.y) + ',' + exactText(vector.z);
}

/// A number leads to the node of that name, if there is one.
QString nodeWord(const Asset &asset, int node) {
    const QString &name = asset.nodes[node].name;
    const bool isUnique = !name.isEmpty() && std::ranges::count(asset.nodes, name, &Node::name) == 1;
    QString number = QString::number(node);
    while (!isUnique && std::ranges::count(asset.nodes, number, &Node::name) > 0)
        number.prepend('0');
    return isUnique ? name : number;
}

} // namespace

QString exactText(double number) {
    return QString::number(number + 0.0, 'g', 12);
}

QStringList optionsFor(const Viewpoint &view, double distance) {
    // Straight above or below the target, only a small step back says which way is up.
    const glm::dvec3 step = std::abs(view.forward().y) > 1 - 1e-10
                                ? view.rotation * glm::dvec3(0, 1e-5 * distance * view.forward().y, 0)
                                : glm::dvec3(0);
    QStringList options{"--camera-position=" + tripleText(view.position + step),
                        "--camera-target=" + tripleText(view.position + view.forward() * distance),
                        "--fov=" + exactText(glm::degrees(view.lens.verticalFov))};
    return view.lens.orthographic ? options << "--orthographic" : options;
}

QStringList optionsFor(const Asset &asset, const Pose &pose) {
    const Pose stored(asset);
    QStringList options;
    for (int node = 0; node < std::ssize(asset.nodes); ++node) {
        if (pose.nodes[node].visible != stored.nodes[node].visible)
            options << (pose.nodes[node].visible ? "--show=" : "--hide=") + nodeWord(asset, node);
        for (const int geometry : pose.overrideOf(node).hiddenGeometries)
            options << "--hide=" + nodeWord(asset, node) + ':' + QString::number(geometry);
        if (pose.nodes[node].morphWeights == stored.nodes[node].morphWeights)
            continue;
        QStringList weights;
        for (const float weight : pose.nodes[node].morphWeights)
            weights << QString::number(weight, 'g', 7);
        options << "--morph=" + nodeWord(asset, node) + ':' + weights.join(',');
    }
    return options;
}

QStringList optionsFor(const Look &look) {
    const Look usual;
    QStringList options;
    const auto number = [&](const char *name, double Look::*member) {
        if (look.*member != usual.*member)
            options << name + ('=' + exactText(look.*member));
    };
    const auto flag = [&](const char *name, bool isOn) {
        if (isOn)
            options << name;
    };
    if (look.background != usual.background)
        options << "--background=" + look.background.name();
    if (look.toneMapping != usual.toneMapping)
        options << "--tone-mapping=" +
                       QString(QMetaEnum::fromType<Look::ToneMapping>().valueToKey(look.toneMapping)).toLower();
    if (look.samples != usual.samples)
        options << "--samples=" + QString::number(look.samples);
    if (const QString name = builtInEnvironments().key(look.environment); !look.environment.isEmpty())
        options << "--environment=" + (name.isEmpty() ? toPath(look.environment) : name);
    if (look.view != usual.view)
        options << "--view=" + viewNames().at(look.view);
    if (look.uvSet != usual.uvSet)
        options << "--uv-set=" + QString::number(look.uvSet);
    if (!look.sectionNormal.isNull())
        options << "--section=" + tripleText(toGlm(look.sectionNormal))
                << "--section-offset=" + exactText(look.sectionOffset);
    number("--exposure", &Look::exposure);
    number("--environment-rotation", &Look::environmentRotation);
    number("--environment-intensity", &Look::environmentIntensity);
    number("--point-size", &Look::pointSize);
    number("--texel-density", &Look::texelDensity);
    number("--occlusion-amount", &Look::ambientOcclusion);
    number("--bloom", &Look::bloom);
    number("--focus-distance", &Look::focusDistance);
    flag("--ground-shadow", look.groundShadow);
    flag("--show-environment", look.showEnvironment);
    flag("--shadows", look.shadows);
    flag("--edges", look.edges);
    flag("--normal-lines", look.normalLines);
    // On the command line each of these would turn on what it belongs to.
    if (look.showEnvironment)
        number("--background-blur", &Look::backgroundBlur);
    if (look.focusDistance > 0)
        number("--aperture", &Look::aperture);
    if (look.shadows) {
        number("--shadow-softness", &Look::shadowSoftness);
        number("--shadow-strength", &Look::shadowStrength);
    }
    for (const QString &effect : look.effects)
        options << "--effect=" + effect;
    return options;
}

} // namespace Vitrine::App

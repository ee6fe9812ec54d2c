#include "RenderCommand.h"

#include <Vitrine/Files.h>
#include <Vitrine/QtMath.h>

#include <QFileInfo>
#include <QMetaEnum>
#include <QRegularExpression>

namespace Vitrine::Viewer {
namespace {

QString shellWord(QString word) {
    static const QRegularExpression plain(R"(\A[\w./,:=+-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

QString exactText(double number) {
    return QString::number(number + 0.0, 'g', 12);
}

QString exactText(const glm::dvec3 &vector) {
    return exactText(vector.x) + ',' + exactText(vector.y) + ',' + exactText(vector.z);
}

/// `BaseColor` as `base-color`.
template <typename Enum>
QString optionWord(Enum value) {
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z])");
    return QString(QMetaEnum::fromType<Enum>().valueToKey(value)).replace(wordStart, "-").toLower();
}

QStringList cameraOptions(const ViewCamera &camera) {
    if (camera.fileCamera() >= 0)
        return {"--camera", QString::number(camera.fileCamera())};
    const Viewpoint &view = camera.viewpoint();
    const double distance = view.lens.halfSize.y / std::tan(view.lens.verticalFov / 2);
    // Straight above or below the target, only a small step back says which way is up.
    const glm::dvec3 step = std::abs(view.forward().y) > 1 - 1e-10
                                ? view.rotation * glm::dvec3(0, 1e-5 * distance * view.forward().y, 0)
                                : glm::dvec3(0);
    QStringList options{"--camera-position",
                        exactText(view.position + step),
                        "--camera-target",
                        exactText(view.position + view.forward() * distance),
                        "--fov",
                        exactText(glm::degrees(view.lens.verticalFov))};
    return view.lens.orthographic ? options << "--orthographic" : options;
}

QStringList lookOptions(const Look &look) {
    const Look usual;
    QStringList options;
    const auto number = [&](const char *name, double Look::*member) {
        if (look.*member != usual.*member)
            options << name << exactText(look.*member);
    };
    const auto flag = [&](const char *name, bool isOn) {
        if (isOn)
            options << name;
    };
    if (look.background != usual.background)
        options << "--background" << look.background.name();
    if (look.toneMapping != usual.toneMapping)
        options << "--tone-mapping" << optionWord(look.toneMapping);
    if (look.samples != usual.samples)
        options << "--samples" << QString::number(look.samples);
    if (!look.environment.isEmpty())
        options << "--environment" << toPath(look.environment);
    if (look.view != usual.view)
        options << "--view" << (look.view == Look::TexCoords ? "uv" : optionWord(look.view));
    if (!look.sectionNormal.isNull())
        options << "--section" << exactText(toGlm(look.sectionNormal)) << "--section-offset"
                << exactText(look.sectionOffset);
    number("--exposure", &Look::exposure);
    number("--environment-rotation", &Look::environmentRotation);
    number("--environment-intensity", &Look::environmentIntensity);
    number("--point-size", &Look::pointSize);
    number("--bloom", &Look::bloom);
    number("--focus-distance", &Look::focusDistance);
    flag("--ground-shadow", look.groundShadow);
    flag("--ambient-occlusion", look.ambientOcclusion > 0);
    flag("--show-environment", look.showEnvironment);
    flag("--shadows", look.shadows);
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
        options << "--effect" << effect;
    return options;
}

} // namespace

QString renderCommand(const AssetView &view, const QSize &size, const QStringList &materialFolders) {
    const QString file = view.source().isLocalFile() ? view.source().toLocalFile() : view.source().toString();
    QStringList words{"vitrine", "render", file, "-o", "./" + QFileInfo(file).completeBaseName() + "-render.png"};
    words << "--size" << QString("%1x%2").arg(size.width()).arg(size.height()) << cameraOptions(*view.camera());
    if (view.scene() >= 0)
        words << "--scene" << QString::number(view.scene());
    if (view.variant() >= 0)
        words << "--variant" << QString::number(view.variant());
    if (view.playback()->clip() >= 0)
        words << "--animation" << QString::number(view.playback()->clip()) << "--time"
              << exactText(view.playback()->time());
    if (view.zUp())
        words << "--up"
              << "z";
    for (const QString &folder : materialFolders)
        words << "--materials" << QFileInfo(folder).absoluteFilePath();
    words << lookOptions(view.look());
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(' ');
}

} // namespace Vitrine::Viewer

#include "Shots.h"

#include "Desktop.h"
#include "Shot.h"

#include <Vitrine/AssetLoad.h>
#include <Vitrine/QtMath.h>

#include <QMetaProperty>
#include <QRegularExpression>

namespace Vitrine::Viewer {
namespace {

QString shellWord(QString word) {
    static const QRegularExpression plain(R"(\A[\w./,:=+-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

App::Shot shotOf(const QStringList &options) {
    return App::Shot(App::CommandLine({}, App::Shot::options(), options));
}

QVariantMap membersOf(const Look &look) {
    QVariantMap members;
    for (int i = 0; i < Look::staticMetaObject.propertyCount(); ++i) {
        const QMetaProperty member = Look::staticMetaObject.property(i);
        const QVariant value = member.readOnGadget(&look);
        members[member.name()] = member.isEnumType() ? QVariant(value.toInt()) : value;
    }
    return members;
}

} // namespace

QStringList Shots::options() const {
    const QSize size = Desktop::pixelSizeOf(view());
    const ViewCamera &camera = *view()->camera();
    const Camera &lens = camera.viewpoint().lens;
    QStringList options{QString("--size=%1x%2").arg(size.width()).arg(size.height())};
    if (camera.fileCamera() >= 0)
        options << "--camera=" + QString::number(camera.fileCamera());
    else
        options << App::optionsFor(camera.viewpoint(), lens.halfSize.y / std::tan(lens.verticalFov / 2));
    if (view()->scene() >= 0)
        options << "--scene=" + QString::number(view()->scene());
    if (view()->variant() >= 0)
        options << "--variant=" + QString::number(view()->variant());
    if (size_t(view()->playback()->clip()) < asset().animations.size())
        options << "--animation=" + QString::number(view()->playback()->clip())
                << "--time=" + App::exactText(view()->playback()->time());
    if (view()->zUp())
        options << (asset().upAxisKnown ? "--up=force-z" : "--up=z");
    for (const QString &source : m_reloader->materialSources())
        options << "--materials=" + QFileInfo(source).absoluteFilePath();
    for (const QUrl &folder : view()->textureFolders())
        options << "--textures=" + toPath(folder);
    return options + App::optionsFor(asset(), view()->restPose()) + App::optionsFor(view()->look());
}

QString Shots::renderCommand() const {
    const QUrl source = view()->source();
    const QString file = source.isLocalFile() ? source.toLocalFile() : source.toString();
    QStringList words{"vitrine", "render", file, "-o", "./" + QFileInfo(file).completeBaseName() + "-render.png"};
    for (const QString &option : options()) {
        words << option.section('=', 0, 0);
        if (option.contains('='))
            words << option.section('=', 1);
    }
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(' ');
}

QVariantMap Shots::studioLook() {
    return membersOf(shotOf(App::studioPreset()).look);
}

void Shots::takeAsset(bool /*sameFile*/) {
    m_saved.clear();
    m_diagnostics.clear();
    try {
        m_saved = App::readSavedViews(asset().path);
    } catch (const InputError &error) {
        m_diagnostics.push_back({Severity::Warning, error.place, error.cause});
    }
    emit changed();
}

QStringList Shots::names() const {
    QStringList names;
    for (const App::SavedView &saved : m_saved)
        names << saved.name;
    return names;
}

QVariantList Shots::diagnostics() const {
    return toVariantList(m_diagnostics);
}

QString Shots::store(const QString &name, const QStringList &options) {
    try {
        // Another window may have saved one meanwhile.
        std::vector<App::SavedView> views = App::readSavedViews(asset().path);
        const auto found = std::ranges::find(views, name, &App::SavedView::name);
        (found == views.end() ? views.emplace_back() : *found) = {name, options};
        if (options.isEmpty())
            std::erase_if(views, [&](const App::SavedView &saved) { return saved.name == name; });
        App::writeSavedViews(asset().path, views);
    } catch (const InputError &error) {
        return toText(error.diagnostic());
    }
    takeAsset(true);
    return {};
}

QString Shots::restore(int index) {
    try {
        const App::Shot shot = shotOf(m_saved.at(index).options);
        const Pose saved = shot.restPose(asset());
        const Animation *clip = shot.animationOf(asset());
        const Pose posed = shot.pose(asset(), shot.time);
        const WorldState world(asset(), posed);
        const Bounds bounds = sceneBounds(asset(), posed, world);
        const Viewpoint viewpoint = shot.viewpoint(asset(), posed, world, [&] { return bounds; });

        Pose rest = view()->restPose();
        rest.nodes = saved.nodes;
        rest.overrides = saved.overrides;
        view()->setRestPose(std::move(rest));
        view()->setScene(shot.scene ? saved.scene : -1);
        view()->setVariant(saved.variant);
        view()->setZUp(saved.root != glm::dmat4(1));
        view()->playback()->setPlaying(false);
        view()->playback()->setClip(clip ? int(clip - asset().animations.data()) : -1);
        view()->playback()->setTime(shot.time);

        ViewCamera &camera = *view()->camera();
        const glm::dvec3 target = shot.target.value_or(bounds.center());
        camera.setViewpoint(viewpoint, target);
        // As after any move, which sizes the lens by the target.
        camera.zoom(1);
        camera.setFileCamera(shot.frames || shot.position ? -1 : shot.cameraOf(asset()));

        QVariantMap look = membersOf(shot.look);
        look["measuresExposure"] = shot.measuresExposure;
        emit lookRestored(look);
    } catch (const InputError &error) {
        return toText(error.diagnostic());
    } catch (const App::UsageError &error) {
        return toText(Diagnostic{Severity::Error, {App::viewsFileOf(asset().path)}, error.cause});
    }
    return {};
}

} // namespace Vitrine::Viewer

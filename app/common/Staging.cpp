#include "Staging.h"

#include <Vitrine/PartNames.h>

namespace Vitrine::App {
namespace {

int indexOf(const Asset &asset, const QString &kind, const QStringList &names, const QString &wanted) {
    if (!wanted.isEmpty() && names.contains(wanted))
        return int(names.indexOf(wanted));
    bool isNumber = false;
    const int index = wanted.toInt(&isNumber);
    if (isNumber && index >= 0 && index < names.size())
        return index;

    constexpr qsizetype mostListed = 20;
    QStringList listed;
    for (qsizetype i = 0; i < std::min(names.size(), mostListed); ++i)
        listed << QString::number(i) + (names[i].isEmpty() ? QString() : " \"" + names[i] + '"');
    if (names.size() > mostListed)
        listed << "...";
    throw InputError{{asset.path},
                     QString("there is no %1 \"%2\"; the file has %3")
                         .arg(kind, wanted, listed.isEmpty() ? QString("none") : listed.join(", "))};
}

int nodeOf(const Asset &asset, const QString &wanted) {
    return indexOf(asset, "node", namesOf(asset.nodes), wanted);
}

void hide(const Asset &asset, const QString &wanted, Pose &pose) {
    if (!wanted.contains(':') || namesOf(asset.nodes).contains(wanted)) {
        pose.nodes[nodeOf(asset, wanted)].visible = false;
        return;
    }
    const int node = nodeOf(asset, wanted.section(':', 0, -2));
    const int mesh = asset.nodes[node].mesh;
    const QStringList primitives(mesh < 0 ? 0 : std::ssize(asset.meshes[mesh].geometries));
    pose.overrides[node].hiddenGeometries.insert(indexOf(asset, "primitive", primitives, wanted.section(':', -1)));
}

void morph(const Asset &asset, const QString &wanted, Pose &pose) {
    const QString name = wanted.section(':', 0, -2);
    const QStringList numbers = wanted.section(':', -1).split(',');
    std::vector<float> given;
    for (const QString &number : numbers) {
        bool isNumber = false;
        given.push_back(number.toFloat(&isNumber));
        if (name.isEmpty() || !isNumber || !std::isfinite(given.back()))
            throw UsageError{QString("--morph takes a node and its weights, as in Face:1,0.5, not \"%1\"").arg(wanted)};
    }
    std::vector<float> &weights = pose.nodes[nodeOf(asset, name)].morphWeights;
    if (given.size() > weights.size())
        throw InputError{{asset.path},
                         QString("the node \"%1\" has %2 morph targets, but --morph gives %3 weights")
                             .arg(name, QString::number(weights.size()), QString::number(given.size()))};
    std::ranges::copy(given, weights.begin());
}

} // namespace

QCommandLineOption materialsOption() {
    return {"materials", "material descriptions to load at run time; may be repeated", "DIR"};
}

QCommandLineOption texturesOption() {
    return {"textures", "where else to look for the textures of an FBX, an OBJ or the like; may be repeated", "DIR"};
}

glm::dquat angleOf(double azimuth, double elevation) {
    return glm::angleAxis(glm::radians(azimuth), glm::dvec3(0, 1, 0)) *
           glm::angleAxis(glm::radians(-elevation), glm::dvec3(1, 0, 0));
}

QList<QCommandLineOption> Staging::options() {
    return {
        {"size", "default 1280x720", "WxH"},
        {"camera-position", "right-handed, Y up", "X,Y,Z"},
        {"camera-target", "default the middle of the model", "X,Y,Z"},
        {"frame", "fill the picture with the model, whatever cameras the file has"},
        {"azimuth", "frame it from this side: 0 is +Z, and 90 is +X; default 31", "DEGREES"},
        {"elevation", "frame it from this high; default 20", "DEGREES"},
        {"orthographic", "draw with no perspective"},
        {"fov", "the vertical field of view", "DEGREES"},
        {"near", "the near plane; default fitted to the model", "DISTANCE"},
        {"far", "the far plane; default fitted to the model", "DISTANCE"},
        {"scene", "default the file's own", "INDEX|NAME"},
        {"camera", "default the first, or else a view that frames the model", "INDEX|NAME"},
        {"animation", "default none; with --time, the first", "INDEX|NAME"},
        {"time", "of the animation; default 0", "SECONDS"},
        {"variant", "a material variant", "NAME"},
        {"up", "the up axis of a file that does not say, or with force-z of any; default y", "y|z|force-z"},
        {"hide", "a node and all below it, or one primitive of its mesh; may be repeated", "NODE[:N]"},
        {"show", "a node that the file hides; may be repeated", "NODE"},
        {"morph", "the weights of a node's morph targets; may be repeated", "NODE:W,W..."},
        materialsOption(),
    };
}

Staging::Staging(const CommandLine &line)
    : position(line.vector("camera-position")), target(line.vector("camera-target")),
      nearPlane(line.number("near", 1e-30)), farPlane(line.number("far", 1e-30)), time(line.number("time").value_or(0)),
      zUp(line.choice("up", {"y", "z", "force-z"}) > 0), forcesUp(line.text("up").toLower() == "force-z"),
      hidden(line.texts("hide")), shown(line.texts("show")), morphs(line.texts("morph")) {
    size = line.size("size").value_or(size);
    if (const auto degrees = line.number("fov", 0.001, 179.9))
        verticalFov = glm::radians(*degrees);
    for (const auto &[name, value] : {std::pair("scene", &scene), std::pair("camera", &camera),
                                      std::pair("animation", &animation), std::pair("variant", &variant)}) {
        if (line.has(name))
            *value = line.text(name);
    }
    if (line.has("time") && !animation)
        animation = "0";
    orthographic = line.has("orthographic");
    const bool hasAngle = line.has("azimuth") || line.has("elevation");
    frames = line.has("frame") || hasAngle || (orthographic && !position && !camera && !target);
    if (hasAngle && (position || camera))
        throw UsageError{"--azimuth and --elevation do not go with --camera or --camera-position"};
    if (frames && target && !position)
        throw UsageError{"a framed view looks at the model, so --camera-target needs --camera-position"};
    if (frames && !position && !camera)
        angle = angleOf(line.number("azimuth", -1e6, 1e6).value_or(usualAzimuth),
                        line.number("elevation", -90, 90).value_or(usualElevation));
    if (nearPlane && farPlane && *farPlane <= *nearPlane)
        throw UsageError{"--far must be greater than --near"};
    if (position && position == target)
        throw UsageError{"--camera-position and --camera-target are the same point"};
}

const Animation *Staging::animationOf(const Asset &asset) const {
    return animation ? &asset.animations[indexOf(asset, "animation", namesOf(asset.animations), *animation)] : nullptr;
}

int Staging::cameraOf(const Asset &asset) const {
    return camera ? indexOf(asset, "camera", namesOf(asset.cameras), *camera) : -1;
}

Pose Staging::restPose(const Asset &asset) const {
    Pose pose(asset);
    if (scene && (*scene != "0" || !asset.scenes.empty()))
        pose.scene = indexOf(asset, "scene", namesOf(asset.scenes), *scene);
    if (variant)
        pose.variant = indexOf(asset, "variant", asset.variants, *variant);
    if (zUp && (forcesUp || !asset.upAxisKnown))
        pose.root = zUpToYUp();
    for (const QString &node : shown)
        pose.nodes[nodeOf(asset, node)].visible = true;
    for (const QString &part : hidden)
        hide(asset, part, pose);
    for (const QString &weights : morphs)
        morph(asset, weights, pose);
    return pose;
}

Pose Staging::pose(const Asset &asset, double seconds) const {
    Pose pose = restPose(asset);
    if (const Animation *clip = animationOf(asset))
        pose.animate(*clip, seconds);
    return pose;
}

Viewpoint Staging::viewpoint(const Asset &asset, const Pose &pose, const WorldState &world,
                             const std::function<Bounds()> &bounds, const std::function<void(TightFit &)> &fill) const {
    std::optional<Viewpoint> own;
    if (camera) {
        own = Viewpoint::ofCamera(asset, pose, world, cameraOf(asset));
        if (!own)
            throw InputError{{asset.path}, QString("no node of the scene holds the camera \"%1\"").arg(*camera)};
    } else if (!position && !angle) {
        own = Viewpoint::ofCamera(asset, pose, world);
    }

    Camera lens = own ? own->lens : Camera();
    // A file's planes suit only its own place.
    if (frames)
        lens.nearPlane = lens.farPlane = 0;
    lens.verticalFov = verticalFov.value_or(lens.verticalFov);
    lens.nearPlane = nearPlane.value_or(lens.nearPlane);
    lens.farPlane = farPlane.value_or(lens.farPlane);
    Viewpoint view = position ? Viewpoint::lookingAt(*position, target ? *target : bounds().center(), lens)
                     : angle  ? Viewpoint{{}, *angle, lens}
                     : own    ? Viewpoint{own->position, own->rotation, lens}
                              : Viewpoint::framing(bounds(), aspectRatio(), lens);
    if (target && !position)
        view = Viewpoint::lookingAt(view.position, *target, view.lens);
    if (orthographic && !std::exchange(view.lens.orthographic, true)) {
        const double distance = glm::distance(view.position, target ? *target : bounds().center());
        view.lens.halfSize = glm::dvec2(aspectRatio(), 1) * distance * std::tan(view.lens.verticalFov / 2);
    }
    if (!frames)
        return view;
    TightFit fit(view, aspectRatio());
    if (fill)
        fill(fit);
    else
        fit.add(asset, pose, world);
    return fit.viewpoint();
}

} // namespace Vitrine::App

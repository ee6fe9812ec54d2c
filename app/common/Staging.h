#pragma once

#include "CommandLine.h"
#include "TightFit.h"

#include <QSize>

#include <functional>

namespace Vitrine::App {

/// What the options say about the size of a picture, the pose in it and the camera.
/// Functions that look for a part of the asset throw InputError if it has none of that name.
struct Staging {
    static constexpr double usualAzimuth = 31;
    static constexpr double usualElevation = 20;

    QSize size{1280, 720};
    std::optional<glm::dvec3> position;
    std::optional<glm::dvec3> target;
    std::optional<double> verticalFov; ///< Radians.
    std::optional<double> nearPlane;
    std::optional<double> farPlane;
    std::optional<QString> scene;
    std::optional<QString> camera;
    std::optional<QString> animation;
    std::optional<QString> variant;
    std::optional<glm::dquat> angle; ///< The camera's, from `--azimuth` and `--elevation`.
    bool frames = false;             ///< The model is to fill the picture.
    bool orthographic = false;
    double time = 0;
    bool zUp = false;
    bool forcesUp = false; ///< `zUp` holds for a format that says which way is up, too.
    QStringList hidden;    ///< `NODE` or `NODE:PRIMITIVE`.
    QStringList shown;
    QStringList morphs; ///< `NODE:WEIGHT,...`.

    [[nodiscard]] static QList<QCommandLineOption> options();
    explicit Staging(const CommandLine &line);

    /// -1 if none was asked for.
    [[nodiscard]] int cameraOf(const Asset &asset) const;
    /// Null if none was asked for.
    [[nodiscard]] const Animation *animationOf(const Asset &asset) const;
    /// With no animation applied.
    [[nodiscard]] Pose restPose(const Asset &asset) const;
    [[nodiscard]] Pose pose(const Asset &asset, double seconds) const;
    [[nodiscard]] double aspectRatio() const { return double(size.width()) / size.height(); }
    /// `bounds` is asked only if the view has to be fitted to them. With `frames`, `fill` adds what must be seen; by
    /// default that is each vertex.
    [[nodiscard]] Viewpoint viewpoint(const Asset &asset, const Pose &pose, const WorldState &world,
                                      const std::function<Bounds()> &bounds,
                                      const std::function<void(TightFit &)> &fill = {}) const;
};

/// A camera's rotation, from degrees.
[[nodiscard]] glm::dquat angleOf(double azimuth, double elevation);
[[nodiscard]] QCommandLineOption materialsOption();
[[nodiscard]] QCommandLineOption texturesOption();

} // namespace Vitrine::App

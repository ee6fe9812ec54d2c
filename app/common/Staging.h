#pragma once

#include "CommandLine.h"
#include "TightFit.h"

#include <QSize>

#include <functional>

namespace Vitrine::App {

/// What the options say about the size of a picture, the pose in it and the camera.
/// Functions that look for a part of the asset throw InputError if it has none of that name.
struct Staging {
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

    [[nodiscard]] static QList<QCommandLineOption> options();
    explicit Staging(const CommandLine &line);

    /// Null if none was asked for.
    [[nodiscard]] const Animation *animationOf(const Asset &asset) const;
    [[nodiscard]] Pose pose(const Asset &asset, double seconds) const;
    [[nodiscard]] double aspectRatio() const { return double(size.width()) / size.height(); }
    /// `bounds` is asked only if the view has to be fitted to them. With `frames`, `fill` adds what must be seen; by
    /// default that is each vertex.
    [[nodiscard]] Viewpoint viewpoint(const Asset &asset, const Pose &pose, const WorldState &world,
                                      const std::function<Bounds()> &bounds,
                                      const std::function<void(TightFit &)> &fill = {}) const;
};

[[nodiscard]] QCommandLineOption materialsOption();

} // namespace Vitrine::App

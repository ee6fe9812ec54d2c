#pragma once

#include "CommandLine.h"

#include <Vitrine/Viewpoint.h>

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
    double time = 0;
    bool zUp = false;

    [[nodiscard]] static QList<QCommandLineOption> options();
    explicit Staging(const CommandLine &line);

    /// Null if none was asked for.
    [[nodiscard]] const Animation *animationOf(const Asset &asset) const;
    [[nodiscard]] Pose pose(const Asset &asset, double seconds) const;
    /// `bounds` is asked only if the view has to be fitted to them.
    [[nodiscard]] Viewpoint viewpoint(const Asset &asset, const Pose &pose, const WorldState &world,
                                      const std::function<Bounds()> &bounds) const;
};

[[nodiscard]] QCommandLineOption materialsOption();

} // namespace Vitrine::App

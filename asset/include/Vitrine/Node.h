#pragma once

#include <Vitrine/Api.h>

#include <QVariantMap>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <optional>
#include <vector>

namespace Vitrine {

/// Translate · rotate · scale. In doubles, so that a model far from the origin keeps its shape.
struct VITRINE_API Transform {
    glm::dvec3 translation{0};
    glm::dquat rotation{1, 0, 0, 0};
    glm::dvec3 scale{1};
    /// Set only for a matrix with shear, which the other three cannot hold. It then stands in their place.
    std::optional<glm::dmat4> sheared;

    [[nodiscard]] static Transform fromMatrix(const glm::dmat4 &matrix);
    [[nodiscard]] glm::dmat4 matrix() const;

    bool operator==(const Transform &) const = default;
};

/// A rectangle that faces a camera, for a program to lay an item over. Its node's scale in X and Z is half its width
/// and height.
struct VITRINE_API Placeholder {
    int cameraNode = -1;
};

/// Indices lead into the Asset's lists; -1 is none. Nodes form a forest: at most one parent each, and no cycles.
struct VITRINE_API Node {
    QString name;
    Transform transform;
    std::vector<int> children;
    int mesh = -1;
    int skin = -1;
    int shape = -1;
    int camera = -1;
    int light = -1;
    std::vector<float> morphWeights;  ///< Empty for the mesh's defaults.
    std::vector<glm::mat4> instances; ///< If there are any, the mesh is drawn at each, inside the node's space.
    std::vector<int> layers;
    QVariantMap extras; ///< What the file's author has attached.
    std::optional<Placeholder> placeholder;
    /// A mirror: the points of the asset's world, not of the node, with `dot(plane, vec4(point, 1)) == 0`.
    std::optional<glm::vec4> reflectionPlane;
    bool visible = true; ///< Off, it hides its descendants too. Cameras are never hidden.
};

/// A skinned vertex goes to world space by joint · inverse bind matrix; its own node's transform is ignored.
struct VITRINE_API Skin {
    QString name;
    std::vector<int> joints;                    ///< Nodes. Semantic::BoneIndex leads into this list.
    std::vector<glm::mat4> inverseBindMatrices; ///< One a joint.
};

/// The roots of one of a file's scenes.
struct VITRINE_API NodeSet {
    QString name;
    std::vector<int> roots;
};

/// Looks down its node's -Z, with +Y up.
struct VITRINE_API Camera {
    QString name;
    bool orthographic = false;
    double verticalFov = 0.7; ///< Radians.
    double aspectRatio = 0;   ///< 0 if the file leaves it to the viewport.
    glm::dvec2 halfSize{1};   ///< Of an orthographic view.
    double nearPlane = 0;     ///< With no far plane, 0 fits it to the scene.
    double farPlane = 0;      ///< 0 if nothing is too far to be seen.

    bool operator==(const Camera &) const = default;
};

/// A light's own say in its shadows.
struct VITRINE_API LightShadow {
    bool casts = false;
    bool soft = false;
    glm::ivec2 mapSize{1024};
    float bias = 0.005F; ///< How far a point is lifted off its surface for the test.
    float nearPlane = 0; ///< Nothing nearer to the light casts. 0 fits it to the scene.

    bool operator==(const LightShadow &) const = default;
};

/// Stands at its node's origin and shines down its -Z, unless a program gives it another direction.
struct VITRINE_API Light {
    enum class Type { Directional, Point, Spot };

    QString name;
    Type type = Type::Directional;
    glm::vec3 color{1}; ///< Linear.
    float intensity = 1;
    float range = 0;                    ///< 0 is unlimited.
    float innerConeAngle = 0;           ///< Radians from the axis.
    float outerConeAngle = 0.78539816F; ///< Radians from the axis.
    std::optional<LightShadow> shadow;  ///< Empty leaves it to the view.
    glm::vec3 direction{0, 0, -1};
    bool turnsWithNode = true; ///< Off, the direction is one of the world.

    bool operator==(const Light &) const = default;
};

} // namespace Vitrine

#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Diagnostic.h>
#include <Vitrine/Geometry.h>
#include <Vitrine/Material.h>

#include <Qt3DCore/QEntity>

#include <memory>

namespace Vitrine {

/// One image, with v = 0 at its bottom, or the faces of a cube: squares of one size, +X, -X, +Y, -Y, +Z, -Z.
struct VITRINE_API DrawTexture {
    std::vector<QImage> images;
    Sampler sampler{.mipFilter = MipFilter::None};
    bool srgb = true; ///< Decoded when sampled.
};

struct VITRINE_API DrawStates {
    enum class Cull { Back, Front, None };
    enum class Blend { Alpha, Additive, None };
    Cull cull = Cull::Back;
    Blend blend = Blend::Alpha;
    bool depthTest = true;
    bool depthWrite = true;
    bool operator==(const DrawStates &) const = default;
};

/// What a vertex shader's input reads.
struct VITRINE_API DrawInput {
    Semantic semantic = Semantic::Position;
    int set = 0;
    bool operator==(const DrawInput &) const = default;
};

/// One draw call with a shader that follows OpenRender's conventions.
struct VITRINE_API DrawCall {
    /// Stays the same from frame to frame. What was made on the device is kept for as long as this object lives.
    std::shared_ptr<const void> identity;
    std::shared_ptr<const Geometry> geometry;
    /// By location. Locations past the list read further texture coordinates: the first of them set 1, and so on.
    std::vector<DrawInput> layout{{Semantic::Position}, {Semantic::Normal}, {Semantic::Color}, {Semantic::TexCoord}};
    ShaderSource vertex;
    ShaderSource fragment;
    DrawStates states;
    glm::mat4 model{1};
    bool inPixels = false; ///< Outside the camera block, `projection` takes pixels from the top left.

    // The material block.
    glm::vec3 diffuse{1};
    glm::vec3 emissive{0};
    glm::vec3 specular{1};
    float shininess = 0;

    std::map<QString, std::shared_ptr<const DrawTexture>> textures; ///< By sampler name.
    std::map<QString, Value> offered;                               ///< Uniforms that the shader need not declare.
    std::map<QString, Value> uniforms;                              ///< One that does not fit the shader is a warning.

    [[nodiscard]] DrawInput inputAt(int location) const;
    /// Chooses one of the toolkit's programs: `standard`, `sprite`, `skybox`, `panorama` or `lines`.
    void useBuiltInProgram(const QString &name);
    bool operator==(const DrawCall &) const = default;
};

struct VITRINE_API DrawFrame {
    struct Light {
        glm::vec3 direction{0};
        glm::vec3 ambient{0};
        glm::vec3 diffuse{0};
        glm::vec3 specular{0};
        float falloff = 0;
        bool operator==(const Light &) const = default;
    };
    glm::mat4 view{1};
    glm::mat4 projection{1};
    glm::vec2 size{1};
    std::optional<Light> light;
    std::vector<DrawCall> calls; ///< In the order in which they are drawn.
    bool operator==(const DrawFrame &) const = default;
};

/// Draws a list of calls under a ForwardRenderer whose tone mapping is `Display`. Only what differs from the last frame
/// is sent to the device.
class VITRINE_API DrawList : public Qt3DCore::QEntity {
public:
    explicit DrawList(Qt3DCore::QNode *parent = nullptr);
    ~DrawList() override;

    /// Returns the problems of the frame's shaders and uniforms. A call with an error is not drawn.
    Diagnostics setFrame(const DrawFrame &frame);

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine

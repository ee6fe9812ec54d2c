#pragma once

#include <Vitrine/Value.h>

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace Vitrine {

/// The stages of the framegraph, in order. Each tests depth with less-or-equal and culls back faces unless a pass
/// says otherwise, and takes linear light.
namespace Stage {
inline constexpr const char *opaque = "opaque";
/// Never frustum-culled.
inline constexpr const char *background = "background";
/// Reads the picture of the other stages. Sorted back to front.
inline constexpr const char *transmissive = "transmissive";
/// Sorted back to front.
inline constexpr const char *transparent = "transparent";
/// Sorted back to front, and only in the views that draw them.
inline constexpr const char *particles = "particles";
/// Aids such as a grid, in the order of their sort index.
inline constexpr const char *overlay = "overlay";
} // namespace Stage

/// What a pass has and a stage's filter asks for.
[[nodiscard]] Qt3DRender::QFilterKey *stageKey(const QString &stage);
/// Empty for a pass that is not one of ours.
[[nodiscard]] QString stageOf(const Qt3DRender::QRenderPass &pass);
/// The same as stageKey() for the techniques that hold such passes.
[[nodiscard]] Qt3DRender::QFilterKey *stagedTechniqueKey();
/// The same for the techniques whose opaque passes cast shadows.
[[nodiscard]] Qt3DRender::QFilterKey *depthTechniqueKey();

struct PassState {
    bool doubleSided = false;
    bool mirrored = false; ///< Front faces are clockwise.
    bool blended = false;  ///< Straight alpha, over what is there.
    bool writesDepth = true;
    bool testsDepth = true;
    bool sizesPoints = false; ///< The vertex shader does.
};

/// The stage is empty for a pass of a display effect. A program with no parent gets the pass as its parent.
[[nodiscard]] Qt3DRender::QRenderPass *makePass(const QString &stage, Qt3DRender::QShaderProgram *program,
                                                const PassState &state = {});

/// Puts the pass's triangles just behind those that they coincide with, or for -1 just before them.
Qt3DRender::QRenderPass *withDepthOffset(Qt3DRender::QRenderPass *pass, float steps);

struct GraphicsApi {
    Qt3DRender::QGraphicsApiFilter::Api kind = Qt3DRender::QGraphicsApiFilter::OpenGL;
    int major = 3;
    int minor = 3;
};
/// The device's, in the lowest version that Vitrine draws with.
[[nodiscard]] GraphicsApi deviceApi();

/// Adds a technique whose passes are drawn by their stages.
Qt3DRender::QTechnique *addStagedTechnique(Qt3DRender::QEffect *effect, const GraphicsApi &api);
/// The opaque passes also cast the shadows, unless there are `depthPasses`, of the opaque stage, to do so.
void addTechniques(Qt3DRender::QEffect *effect, const std::vector<Qt3DRender::QRenderPass *> &passes,
                   const std::vector<Qt3DRender::QRenderPass *> &depthPasses);
/// A new effect with such techniques.
[[nodiscard]] Qt3DRender::QEffect *makeEffect(const std::vector<Qt3DRender::QRenderPass *> &passes,
                                              Qt3DRender::QRenderPass *depthPass = nullptr);
/// An effect that writes display values. It is drawn with users' own Qt3D materials: after the opaque stage, back to
/// front or by falling sort index.
[[nodiscard]] Qt3DRender::QEffect *makeDisplayEffect(const std::vector<Qt3DRender::QRenderPass *> &passes);

/// What a QParameter must hold for a uniform of the value's type. Qt3D does not convert.
[[nodiscard]] QVariant toUniform(const Value &value);

/// Named parameters that can be set again, and given to many materials.
class Parameters {
public:
    explicit Parameters(Qt3DCore::QNode *owner) : m_owner(owner) {}

    /// A name that is first set after addTo() does not reach that node.
    void set(const QString &name, const QVariant &value);
    void set(const QString &name, Qt3DCore::QNode *textureOrBuffer) { set(name, QVariant::fromValue(textureOrBuffer)); }

    /// `node` is a material, effect, pass or filter.
    template <typename Node>
    void addTo(Node *node) const {
        for (const auto &[name, parameter] : m_parameters)
            node->addParameter(parameter);
    }
    template <typename Node>
    void addTo(Node *node, const QString &name) const {
        node->addParameter(m_parameters.at(name));
    }

private:
    Qt3DCore::QNode *m_owner;
    std::map<QString, Qt3DRender::QParameter *> m_parameters;
};

} // namespace Vitrine

#pragma once

#include "Effect.h"
#include "passes/PassBuilder.h"

#include <Qt3DRender/QSubtreeEnabler>

namespace Vitrine {

/// The passes of a layout's effects, from the scene to the output.
class EffectChain {
public:
    explicit EffectChain(PassBuilder &builder);

    /// The steps have the layout's shapes.
    void update(const std::vector<EffectStep> &steps, const QSize &picture, const QSize &target);
    /// Off, the small pictures stay as they are.
    void setWhole(bool on);

private:
    friend class EffectParts;

    /// A shader that includes chain.glsl, with the functions of the effects that are not yet applied, and of `own`.
    [[nodiscard]] ShaderSource shader(const QString &name, QByteArrayList defines, int own = -1) const;
    Qt3DRender::QRenderPassFilter *draw(Branch::Node *parent, const ShaderSource &fragment, bool writesDepth = false);
    [[nodiscard]] Branch::Node *wholeBranch();

    PassBuilder *m_builder; ///< Only while this is constructed.
    PassLayout m_layout;
    Branch::Node *m_root;
    Parameters m_parameters;
    std::vector<Qt3DRender::QRenderPassFilter *> m_filters; ///< Those that have not been given the parameters.
    std::vector<Qt3DRender::QSubtreeEnabler *> m_wholeBranches;
    std::vector<EffectUpdate> m_updates;
    std::vector<int> m_pending;
    QByteArray m_stored; ///< The uniform of the last user's effect's result. Empty is the scene.
    QSize m_picture;
    QSize m_target;
};

} // namespace Vitrine

#pragma once

#include <Render/EffectStep.h>
#include <Render/RenderScene.h>

#include <QDateTime>

namespace Vitrine {

/// Works out the steps that a view's picture goes through: those of its look, and then its effect nodes.
class ViewEffects {
public:
    /// The look's effects are paths. A tone-mapping effect puts its values into the look.
    void update(Look &look, const QList<AbstractPostProcessingEffect *> &nodes, const RenderScene &scene);

    [[nodiscard]] const std::vector<EffectStep> &steps() const { return m_steps; }
    [[nodiscard]] std::vector<EffectStep::Shape> shapes() const;
    /// Whether a shader reads the running clock.
    [[nodiscard]] bool isAnimated() const { return m_animated; }
    /// Of the descriptions.
    [[nodiscard]] Diagnostics diagnostics() const;

private:
    struct File {
        std::map<QString, std::pair<QDateTime, qint64>> stamps; ///< Of all that it was read from.
        std::optional<EffectStep> step;                         ///< The last that had no error.
        Diagnostics diagnostics;

        void refresh(const QString &path);
    };

    void add(EffectStep step, Look &look, const RenderScene &scene);

    std::vector<EffectStep> m_steps;
    std::map<QString, File> m_files;
    bool m_animated = false;
};

} // namespace Vitrine

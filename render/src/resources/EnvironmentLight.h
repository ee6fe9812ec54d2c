#pragma once

#include "Effects.h"
#include "Environment.h"

#include <Vitrine/Diagnostic.h>
#include <Vitrine/Look.h>

#include <QDateTime>

namespace Vitrine {

/// The textures and uniforms of pbr/sky.glsl, pbr/environment.glsl and the backdrop. Nothing is loaded until it is
/// used.
class EnvironmentLight {
public:
    /// The parameters outlive this.
    explicit EnvironmentLight(Parameters &parameters);

    /// Does the slow part of loading an environment ahead of update(), and keeps the result of the last call. Safe on
    /// any thread.
    [[nodiscard]] static Diagnostics prepare(const QUrl &url);

    /// An environment that cannot be read gives an error, and the studio takes its place. The views of one tree,
    /// whose top node is given, share the textures.
    void update(const Look &look, const QUrl &irradiance, bool lightsMaterials, Qt3DCore::QNode *top);

    /// In the scene's space.
    [[nodiscard]] glm::vec3 towardsDominantLight() const { return m_towardsDominantLight; }
    [[nodiscard]] Diagnostics diagnostics() const;

private:
    /// Tells whether a file is still the one that was loaded.
    struct Source {
        QString path;
        QDateTime modified;
        qint64 size = 0;
        QString irradiance;

        [[nodiscard]] static Source of(const QUrl &url);
        bool operator==(const Source &) const = default;
    };

    struct Prepared;

    struct Loaded;

    Parameters &m_parameters;
    std::shared_ptr<Loaded> m_loaded; ///< Null until it is used.
    glm::vec3 m_towardsDominantLight{0, 1, 0};
};

} // namespace Vitrine

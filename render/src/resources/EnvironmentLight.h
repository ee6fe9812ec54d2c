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
    /// Both outlive this.
    EnvironmentLight(Parameters &parameters, Qt3DCore::QNode *owner);

    /// Does the slow part of loading an environment ahead of update(), and keeps the result of the last call. Safe on
    /// any thread.
    [[nodiscard]] static Diagnostics prepare(const QUrl &url);

    /// An environment that cannot be read gives an error, and the studio takes its place.
    void update(const Look &look, bool lightsMaterials);

    /// In the scene's space.
    [[nodiscard]] glm::vec3 towardsDominantLight() const { return m_towardsDominantLight; }
    [[nodiscard]] const Diagnostics &diagnostics() const { return m_diagnostics; }

private:
    /// Tells whether a file is still the one that was loaded.
    struct Source {
        QString path;
        QDateTime modified;
        qint64 size = 0;

        [[nodiscard]] static Source of(const QUrl &url);
        bool operator==(const Source &) const = default;
    };

    struct Prepared;

    void load(const Source &source);
    void loadPanorama(const Source &source);
    void setTexture(const QString &name, Qt3DRender::QAbstractTexture *texture);

    Parameters &m_parameters;
    Qt3DCore::QNode *m_owner;
    std::map<QString, Qt3DRender::QAbstractTexture *> m_textures;
    std::optional<Source> m_source;
    bool m_hasPanorama = false;
    SkyGradient m_gradient;
    DominantLight m_dominantLight;
    glm::vec3 m_towardsDominantLight{0, 1, 0};
    Diagnostics m_diagnostics;
};

} // namespace Vitrine

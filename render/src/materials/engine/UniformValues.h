#pragma once

#include "UserShader.h"

#include <QVariant>

namespace Vitrine {

/// Values for a shader's uniforms, each converted to the type that the shader declares.
class UniformValues {
public:
    enum class Fit {
        Exact,
        Converted, ///< It is set, but OpenGL would have refused this type of number.
        Refused,
    };
    struct Outcome {
        Fit fit = Fit::Exact;
        QString cause; ///< Empty if the fit is exact.
    };

    /// The shader must outlive this.
    explicit UniformValues(const UserShader &shader) : m_shader(shader) {}

    /// `name` is as for glGetUniformLocation: `gain`, `weights[2]`, `lights[0].color`.
    Outcome set(const QString &name, const Value &value);
    /// Sets a value that the shader is free not to declare.
    void offer(const QString &name, const Value &value);

    /// The declared names of all that were set.
    [[nodiscard]] QStringList names() const;
    /// What QParameters must be called and hold, for a rewritten shader.
    [[nodiscard]] std::map<QString, QVariant> parameters() const;
    /// Warnings for the matrices that the shader reads and nothing sets, apart from `supplied`. Being zero, such a
    /// matrix mostly leaves the picture empty. `hint` says which ones there are.
    [[nodiscard]] Diagnostics unsetMatrices(const QStringList &supplied, const QString &hint) const;

private:
    [[nodiscard]] QString whyUnknown(const QString &name) const;

    const UserShader &m_shader;
    std::map<const GlslVariable *, QVariantList> m_numbers;
};

/// The name of the QParameter for a uniform of a rewritten shader.
[[nodiscard]] QString parameterName(const GlslVariable &uniform);

} // namespace Vitrine

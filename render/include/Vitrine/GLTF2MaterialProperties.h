#pragma once

#include <Vitrine/Api.h>

#include <Qt3DCore/QNode>
#include <Qt3DRender/QShaderData>

#include <QVariant>

#include <memory>

namespace Qt3DRender {
class QParameter;
}

namespace Vitrine {

/// The values of a custom material, which many materials can share. materialgen derives a class with a Qt property for
/// each; a type that was loaded at run time is read and set by name.
class VITRINE_API GLTF2MaterialProperties : public Qt3DCore::QNode {
    Q_OBJECT
    Q_PROPERTY(float alphaCutoff READ alphaCutoff WRITE setAlphaCutoff NOTIFY alphaCutoffChanged)

public:
    ~GLTF2MaterialProperties() override;

    /// Holds the values, as properties of the same names.
    [[nodiscard]] Qt3DRender::QShaderData *shaderData() const;

    /// What a shader gets in `uniform float alphaCutoff`: the cutoff of a `MASK` material, from 0 to 1, else 0.
    [[nodiscard]] float alphaCutoff() const;
    void setAlphaCutoff(float cutoff);

    /// Invalid if the description has no such property.
    Q_INVOKABLE QVariant propertyValue(const QString &name) const;
    /// Returns false if there is no such property, or the value does not convert to its type.
    Q_INVOKABLE bool setPropertyValue(const QString &name, const QVariant &value);

Q_SIGNALS:
    void alphaCutoffChanged(float cutoff);
    void anyPropertyChanged();

protected:
    /// Takes over `shaderData`, which has all its properties by now.
    GLTF2MaterialProperties(Qt3DRender::QShaderData *shaderData, Qt3DCore::QNode *parent);
    /// Shaders get the colours of these names as linear light.
    GLTF2MaterialProperties(Qt3DRender::QShaderData *shaderData, const QByteArrayList &srgbColors,
                            Qt3DCore::QNode *parent);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    friend class CustomBinding;
    friend class GLTF2Material;

    Q_SLOT void takeSignalledValue();
    [[nodiscard]] QList<Qt3DRender::QParameter *> uniforms() const;
    void setUniform(const QString &name, const QVariant &value);

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine

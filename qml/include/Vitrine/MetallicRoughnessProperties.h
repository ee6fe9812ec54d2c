#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/MaterialProperties.h>

namespace Vitrine {

/// A PBR material. The values of glTF's extensions are behind value() and setValue().
class VITRINE_API MetallicRoughnessProperties : public Vitrine::MaterialProperties {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SceneEntity.material() gives the materials of a file.")
    Q_PROPERTY(float metallicFactor READ metallicFactor WRITE setMetallicFactor NOTIFY metallicFactorChanged)
    Q_PROPERTY(float roughnessFactor READ roughnessFactor WRITE setRoughnessFactor NOTIFY roughnessFactorChanged)
    Q_PROPERTY(Qt3DRender::QAbstractTexture *metalRoughMap READ metalRoughMap WRITE setMetalRoughMap NOTIFY
                   metalRoughMapChanged)
    Q_PROPERTY(float normalScale READ normalScale WRITE setNormalScale NOTIFY normalScaleChanged)
    Q_PROPERTY(Qt3DRender::QAbstractTexture *normalMap READ normalMap WRITE setNormalMap NOTIFY normalMapChanged)
    Q_PROPERTY(Qt3DRender::QAbstractTexture *ambientOcclusionMap READ ambientOcclusionMap WRITE setAmbientOcclusionMap
                   NOTIFY ambientOcclusionMapChanged)
    Q_PROPERTY(QColor emissiveFactor READ emissiveFactor WRITE setEmissiveFactor NOTIFY emissiveFactorChanged)
    Q_PROPERTY(
        Qt3DRender::QAbstractTexture *emissiveMap READ emissiveMap WRITE setEmissiveMap NOTIFY emissiveMapChanged)

public:
    [[nodiscard]] float metallicFactor() const { return value("metallicFactor").toFloat(); }
    void setMetallicFactor(float value) { setValue("metallicFactor", value); }
    [[nodiscard]] float roughnessFactor() const { return value("roughnessFactor").toFloat(); }
    void setRoughnessFactor(float value) { setValue("roughnessFactor", value); }
    [[nodiscard]] Qt3DRender::QAbstractTexture *metalRoughMap() const { return texture("metallicRoughnessTexture"); }
    void setMetalRoughMap(Qt3DRender::QAbstractTexture *map) { setTexture("metallicRoughnessTexture", map); }
    [[nodiscard]] float normalScale() const { return value("normalScale").toFloat(); }
    void setNormalScale(float value) { setValue("normalScale", value); }
    [[nodiscard]] Qt3DRender::QAbstractTexture *normalMap() const { return texture("normalTexture"); }
    void setNormalMap(Qt3DRender::QAbstractTexture *map) { setTexture("normalTexture", map); }
    [[nodiscard]] Qt3DRender::QAbstractTexture *ambientOcclusionMap() const { return texture("occlusionTexture"); }
    void setAmbientOcclusionMap(Qt3DRender::QAbstractTexture *map) { setTexture("occlusionTexture", map); }
    [[nodiscard]] QColor emissiveFactor() const { return color("emissiveFactor"); }
    void setEmissiveFactor(const QColor &color) { setValue("emissiveFactor", color); }
    [[nodiscard]] Qt3DRender::QAbstractTexture *emissiveMap() const { return texture("emissiveTexture"); }
    void setEmissiveMap(Qt3DRender::QAbstractTexture *map) { setTexture("emissiveTexture", map); }

signals:
    void metallicFactorChanged(float value);
    void roughnessFactorChanged(float value);
    void metalRoughMapChanged(Qt3DRender::QAbstractTexture *map);
    void normalScaleChanged(float value);
    void normalMapChanged(Qt3DRender::QAbstractTexture *map);
    void ambientOcclusionMapChanged(Qt3DRender::QAbstractTexture *map);
    void emissiveFactorChanged(const QColor &color);
    void emissiveMapChanged(Qt3DRender::QAbstractTexture *map);

private:
    friend class NamedAsset;
    MetallicRoughnessProperties() = default;
};

} // namespace Vitrine

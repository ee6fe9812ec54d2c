#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/MaterialProperties.h>

namespace Vitrine {

/// A PBR material. The values of glTF's extensions are behind value() and setValue().
class VITRINE_API MetallicRoughnessProperties : public Vitrine::MaterialProperties {
    Q_OBJECT
    QML_ELEMENT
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
    Q_PROPERTY(bool metallicRoughnessUsesTexCoord1 READ metallicRoughnessUsesTexCoord1 WRITE
                   setMetallicRoughnessUsesTexCoord1 NOTIFY metallicRoughnessUsesTexCoord1Changed)
    Q_PROPERTY(bool normalUsesTexCoord1 READ normalUsesTexCoord1 WRITE setNormalUsesTexCoord1 NOTIFY
                   normalUsesTexCoord1Changed)
    Q_PROPERTY(bool aoUsesTexCoord1 READ aoUsesTexCoord1 WRITE setAoUsesTexCoord1 NOTIFY aoUsesTexCoord1Changed)
    Q_PROPERTY(bool emissiveUsesTexCoord1 READ emissiveUsesTexCoord1 WRITE setEmissiveUsesTexCoord1 NOTIFY
                   emissiveUsesTexCoord1Changed)
    Q_PROPERTY(Vitrine::TextureTransform *metalRoughMapTextureTransform READ metalRoughMapTextureTransform CONSTANT)
    Q_PROPERTY(Vitrine::TextureTransform *normalMapTextureTransform READ normalMapTextureTransform CONSTANT)
    Q_PROPERTY(Vitrine::TextureTransform *ambientOcclusionMapTextureTransform READ ambientOcclusionMapTextureTransform
                   CONSTANT)
    Q_PROPERTY(Vitrine::TextureTransform *emissiveMapTextureTransform READ emissiveMapTextureTransform CONSTANT)

public:
    explicit MetallicRoughnessProperties(Qt3DCore::QNode *parent = nullptr) : MaterialProperties(false, parent) {}

    /// From 0 to 1.
    [[nodiscard]] float metallicFactor() const { return value("metallicFactor").toFloat(); }
    void setMetallicFactor(float value) { setValue("metallicFactor", value); }
    /// From 0 to 1.
    [[nodiscard]] float roughnessFactor() const { return value("roughnessFactor").toFloat(); }
    void setRoughnessFactor(float value) { setValue("roughnessFactor", value); }
    [[nodiscard]] Qt3DRender::QAbstractTexture *metalRoughMap() const { return texture("metallicRoughnessTexture"); }
    void setMetalRoughMap(Qt3DRender::QAbstractTexture *map) { setTexture("metallicRoughnessTexture", map); }
    /// A factor.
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

    [[nodiscard]] bool metallicRoughnessUsesTexCoord1() const { return use("metallicRoughnessTexture").texCoord == 1; }
    void setMetallicRoughnessUsesTexCoord1(bool on) { setTexCoordSet("metallicRoughnessTexture", on); }
    [[nodiscard]] bool normalUsesTexCoord1() const { return use("normalTexture").texCoord == 1; }
    void setNormalUsesTexCoord1(bool on) { setTexCoordSet("normalTexture", on); }
    [[nodiscard]] bool aoUsesTexCoord1() const { return use("occlusionTexture").texCoord == 1; }
    void setAoUsesTexCoord1(bool on) { setTexCoordSet("occlusionTexture", on); }
    [[nodiscard]] bool emissiveUsesTexCoord1() const { return use("emissiveTexture").texCoord == 1; }
    void setEmissiveUsesTexCoord1(bool on) { setTexCoordSet("emissiveTexture", on); }
    [[nodiscard]] TextureTransform *metalRoughMapTextureTransform() {
        return textureTransform("metallicRoughnessTexture");
    }
    [[nodiscard]] TextureTransform *normalMapTextureTransform() { return textureTransform("normalTexture"); }
    [[nodiscard]] TextureTransform *ambientOcclusionMapTextureTransform() {
        return textureTransform("occlusionTexture");
    }
    [[nodiscard]] TextureTransform *emissiveMapTextureTransform() { return textureTransform("emissiveTexture"); }

signals:
    void metallicFactorChanged(float value);
    void roughnessFactorChanged(float value);
    void metalRoughMapChanged(Qt3DRender::QAbstractTexture *map);
    void normalScaleChanged(float value);
    void normalMapChanged(Qt3DRender::QAbstractTexture *map);
    void ambientOcclusionMapChanged(Qt3DRender::QAbstractTexture *map);
    void emissiveFactorChanged(const QColor &color);
    void emissiveMapChanged(Qt3DRender::QAbstractTexture *map);
    void metallicRoughnessUsesTexCoord1Changed(bool on);
    void normalUsesTexCoord1Changed(bool on);
    void aoUsesTexCoord1Changed(bool on);
    void emissiveUsesTexCoord1Changed(bool on);
};

} // namespace Vitrine

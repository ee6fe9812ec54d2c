#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/SceneShader.h>
#include <Vitrine/SceneTexture.h>

#include <QColor>
#include <QPointer>
#include <QQmlListProperty>

namespace Vitrine {

/// A shader, its textures and the values of OpenRender's `material` block. Nodes can share one.
class VITRINE_API SceneMaterial : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQmlListProperty<Vitrine::SceneTexture> textures READ textureList)
    Q_PROPERTY(Vitrine::SceneShader *shader READ shader WRITE setShader NOTIFY shaderChanged)
    Q_PROPERTY(QColor diffuse READ diffuse WRITE setDiffuse NOTIFY diffuseChanged)
    Q_PROPERTY(QColor emissive READ emissive WRITE setEmissive NOTIFY emissiveChanged)
    Q_PROPERTY(QColor specular READ specular WRITE setSpecular NOTIFY specularChanged)
    Q_PROPERTY(float shininess READ shininess WRITE setShininess NOTIFY shininessChanged)
    Q_PROPERTY(float detailTextureFactor READ detailTextureFactor WRITE setDetailTextureFactor NOTIFY
                   detailTextureFactorChanged)
    Q_PROPERTY(QVariantMap uniforms READ uniforms WRITE setUniforms NOTIFY uniformsChanged)
    Q_CLASSINFO("DefaultProperty", "textures")

public:
    using QObject::QObject;

    /// At most eight, one of each type. `Unknown` stands in for `Diffuse`, and is an error beside it.
    /// A texture with no parent becomes a child.
    void addTexture(SceneTexture *texture);
    void clearTextures() { m_textures.clear(); }

    /// Null is the scene's default shader.
    [[nodiscard]] SceneShader *shader() const { return m_shader; }
    void setShader(SceneShader *shader) { assignProperty(this, m_shader, shader, &SceneMaterial::shaderChanged); }
    [[nodiscard]] QColor diffuse() const { return m_diffuse; }
    void setDiffuse(const QColor &diffuse) { assignProperty(this, m_diffuse, diffuse, &SceneMaterial::diffuseChanged); }
    [[nodiscard]] QColor emissive() const { return m_emissive; }
    void setEmissive(const QColor &emissive) {
        assignProperty(this, m_emissive, emissive, &SceneMaterial::emissiveChanged);
    }
    [[nodiscard]] QColor specular() const { return m_specular; }
    void setSpecular(const QColor &specular) {
        assignProperty(this, m_specular, specular, &SceneMaterial::specularChanged);
    }
    /// A factor, not an exponent.
    [[nodiscard]] float shininess() const { return m_shininess; }
    void setShininess(float shininess) {
        assignProperty(this, m_shininess, shininess, &SceneMaterial::shininessChanged);
    }
    /// A factor on the texture coordinates of the detail texture; 0 leaves it out.
    [[nodiscard]] float detailTextureFactor() const { return m_detailTextureFactor; }
    void setDetailTextureFactor(float detailTextureFactor) {
        assignProperty(this, m_detailTextureFactor, detailTextureFactor, &SceneMaterial::detailTextureFactorChanged);
    }
    /// More values for the shader, by name: numbers, booleans, vectors, colours, matrices and lists of numbers.
    [[nodiscard]] QVariantMap uniforms() const { return m_uniforms; }
    void setUniforms(const QVariantMap &uniforms) {
        assignProperty(this, m_uniforms, uniforms, &SceneMaterial::uniformsChanged);
    }

    /// Sets all but the shader. Returns what is wrong with the textures and uniforms.
    Diagnostics applyTo(DrawCall &call) const;

signals:
    void shaderChanged();
    void diffuseChanged();
    void emissiveChanged();
    void specularChanged();
    void shininessChanged();
    void detailTextureFactorChanged();
    void uniformsChanged();

private:
    QQmlListProperty<SceneTexture> textureList();

    QList<QPointer<SceneTexture>> m_textures;
    QPointer<SceneShader> m_shader;
    QColor m_diffuse = Qt::white;
    QColor m_emissive = Qt::black;
    QColor m_specular = Qt::white;
    float m_shininess = 0;
    float m_detailTextureFactor = 0;
    QVariantMap m_uniforms;
};

} // namespace Vitrine

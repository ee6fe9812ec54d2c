#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Material.h>
#include <Vitrine/TextureTransform.h>

#include <Qt3DRender/QAbstractTexture>

#include <QColor>
#include <QPointer>
#include <QtQml/qqmlregistration.h>

namespace Vitrine {

class PoseEditor;
class PropertyChanges;

/// One of a file's materials as it is now, or the values of a program's own. A QColor is a colour as it is seen on a
/// display, where the file has linear light.
class VITRINE_API MaterialProperties : public Qt3DCore::QNode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SceneEntity.material() gives the materials of a file.")
    Q_PROPERTY(QColor baseColorFactor READ baseColorFactor WRITE setBaseColorFactor NOTIFY baseColorFactorChanged)
    Q_PROPERTY(
        Qt3DRender::QAbstractTexture *baseColorMap READ baseColorMap WRITE setBaseColorMap NOTIFY baseColorMapChanged)
    Q_PROPERTY(AlphaMode alphaMode READ alphaMode WRITE setAlphaMode NOTIFY alphaModeChanged)
    Q_PROPERTY(float alphaCutoff READ alphaCutoff WRITE setAlphaCutoff NOTIFY alphaCutoffChanged)
    Q_PROPERTY(bool doubleSided READ isDoubleSided WRITE setDoubleSided NOTIFY doubleSidedChanged)
    Q_PROPERTY(bool receivesShadows READ receivesShadows WRITE setReceivesShadows NOTIFY receivesShadowsChanged)
    Q_PROPERTY(bool baseColorUsesTexCoord1 READ baseColorUsesTexCoord1 WRITE setBaseColorUsesTexCoord1 NOTIFY
                   baseColorUsesTexCoord1Changed)
    Q_PROPERTY(Vitrine::TextureTransform *baseColorMapTextureTransform READ baseColorMapTextureTransform CONSTANT)

public:
    enum AlphaMode { Opaque, Mask, Blend };
    Q_ENUM(AlphaMode)

    ~MaterialProperties() override;

    [[nodiscard]] QColor baseColorFactor() const { return color("baseColorFactor"); }
    void setBaseColorFactor(const QColor &color) { setValue("baseColorFactor", color); }
    [[nodiscard]] Qt3DRender::QAbstractTexture *baseColorMap() const { return texture("baseColorTexture"); }
    void setBaseColorMap(Qt3DRender::QAbstractTexture *map) { setTexture("baseColorTexture", map); }
    [[nodiscard]] AlphaMode alphaMode() const { return AlphaMode(material().alphaMode); }
    void setAlphaMode(AlphaMode mode);
    /// From 0 to 1.
    [[nodiscard]] float alphaCutoff() const { return material().alphaCutoff; }
    void setAlphaCutoff(float cutoff);
    [[nodiscard]] bool isDoubleSided() const { return material().doubleSided; }
    void setDoubleSided(bool on);
    [[nodiscard]] bool receivesShadows() const { return material().receivesShadows; }
    void setReceivesShadows(bool on);
    [[nodiscard]] bool baseColorUsesTexCoord1() const { return use("baseColorTexture").texCoord == 1; }
    void setBaseColorUsesTexCoord1(bool on) { setTexCoordSet("baseColorTexture", on); }
    [[nodiscard]] TextureTransform *baseColorMapTextureTransform() { return textureTransform("baseColorTexture"); }

    /// All that it holds. Its textures are those that texture() gives.
    [[nodiscard]] const Material &material() const;

    /// Any value, by its name in PbrModel.h or in the material's file: a number, or a list of them.
    Q_INVOKABLE QVariant value(const QString &name) const;
    /// Takes a number, a list, a vector or a colour. An unknown name or the wrong count gives a warning.
    Q_INVOKABLE void setValue(const QString &name, const QVariant &value);
    Q_INVOKABLE Qt3DRender::QAbstractTexture *texture(const QString &name) const;
    /// Takes one of the scene's textures, one of the program's own, or null.
    Q_INVOKABLE void setTexture(const QString &name, Qt3DRender::QAbstractTexture *texture);

signals:
    void baseColorFactorChanged(const QColor &color);
    void baseColorMapChanged(Qt3DRender::QAbstractTexture *map);
    void alphaModeChanged(Vitrine::MaterialProperties::AlphaMode mode);
    void alphaCutoffChanged(float cutoff);
    void doubleSidedChanged(bool on);
    void receivesShadowsChanged(bool on);
    void baseColorUsesTexCoord1Changed(bool on);
    void anyPropertyChanged();

protected:
    explicit MaterialProperties(bool unlit = false, Qt3DCore::QNode *parent = nullptr);
    [[nodiscard]] QColor color(const QString &name) const;
    [[nodiscard]] TextureRef use(const QString &map) const;
    void setTexCoordSet(const QString &map, int set);
    [[nodiscard]] TextureTransform *textureTransform(const QString &map);

private:
    friend class NamedAsset;
    friend class TextureTransform;

    void attach(PoseEditor *editor, int index);
    void edit(std::function<void(Material &)> change);
    void editUse(const QString &map, const std::function<void(TextureRef &)> &change);
    [[nodiscard]] int ownTextureIndex(Qt3DRender::QAbstractTexture *texture);
    void rememberValues();
    void announceChanges();

    QPointer<PoseEditor> m_editor;
    int m_index = 0;
    Material m_announced; ///< With no editor, it is the material itself.
    std::unique_ptr<PropertyChanges> m_changes;
    QList<QPointer<Qt3DRender::QAbstractTexture>> m_ownTextures; ///< With no editor.
};

/// A material of KHR_materials_unlit.
class VITRINE_API UnlitProperties : public Vitrine::MaterialProperties {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit UnlitProperties(Qt3DCore::QNode *parent = nullptr) : MaterialProperties(true, parent) {}
};

} // namespace Vitrine

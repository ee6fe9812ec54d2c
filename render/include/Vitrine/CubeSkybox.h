#pragma once

#include <Vitrine/Api.h>

#include <Qt3DCore/QEntity>

#include <memory>

namespace Vitrine {

/// `Skybox` in QML: a cube map behind everything, under a ForwardRenderer. It gives no light.
class VITRINE_API CubeSkybox : public Qt3DCore::QEntity {
    Q_OBJECT
    Q_PROPERTY(QString baseName READ baseName WRITE setBaseName NOTIFY baseNameChanged)
    Q_PROPERTY(QString extension READ extension WRITE setExtension NOTIFY extensionChanged)

public:
    explicit CubeSkybox(Qt3DCore::QNode *parent = nullptr);
    ~CubeSkybox() override;

    /// A path, or a `file:` or `qrc:` URL. The faces are this with `_posx`, `_negx`, `_posy`, `_negy`, `_posz` or
    /// `_negz` and the extension. A `.dds` or `.ktx` is one file with no such suffix.
    [[nodiscard]] QString baseName() const;
    void setBaseName(const QString &name);
    /// `.png` by default. Images are shown as they are; floating-point ones are linear light, and are tone-mapped.
    [[nodiscard]] QString extension() const;
    void setExtension(const QString &extension);

signals:
    void baseNameChanged();
    void extensionChanged();

private:
    void loadLater();
    void load();

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine

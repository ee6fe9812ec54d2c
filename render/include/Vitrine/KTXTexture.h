#pragma once

#include <Vitrine/Api.h>

#include <QUrl>
#include <Qt3DRender/QTexture>

namespace Vitrine {

/// A 2D texture from a KTX or KTX2 file, with its mip levels. A compressed format goes to the device as it is. A cube
/// map serves only an EnvironmentLight.
class VITRINE_API KTXTexture : public Qt3DRender::QTexture2D {
    Q_OBJECT
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged)

public:
    explicit KTXTexture(Qt3DCore::QNode *parent = nullptr);

    /// A file that cannot be read gives a warning, and a white texture.
    [[nodiscard]] QUrl source() const { return m_source; }
    void setSource(const QUrl &source);

signals:
    void sourceChanged();

private:
    QUrl m_source;
};

} // namespace Vitrine

#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/SceneNode.h>

namespace Vitrine {

/// The sky of a Scene, from six faces or from one panorama whose middle is at -Z. The node's rotation turns it.
class VITRINE_API SkyBox : public Vitrine::SceneNode {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<QUrl> sources READ sources WRITE setSources NOTIFY sourcesChanged)
    Q_PROPERTY(Vitrine::SceneTexture *texture READ texture CONSTANT)

public:
    explicit SkyBox(QObject *parent = nullptr);

    /// +X, -X, +Y, -Y, +Z, -Z, or the panorama. Another count is an error.
    [[nodiscard]] QList<QUrl> sources() const { return m_texture->sources(); }
    void setSources(const QList<QUrl> &urls) { m_texture->setSources(urls); }
    [[nodiscard]] SceneTexture *texture() const { return m_texture; }

signals:
    void sourcesChanged();

protected:
    void onDraw(DrawCall &call, Diagnostics &problems) override;

private:
    SceneTexture *m_texture = new SceneTexture(this);
};

} // namespace Vitrine

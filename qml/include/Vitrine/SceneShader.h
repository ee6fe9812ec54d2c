#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Diagnostic.h>
#include <Vitrine/DrawList.h>

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace Vitrine {

/// A vertex and a fragment shader that follow OpenRender's conventions.
class VITRINE_API SceneShader : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl vertex READ vertex WRITE setVertex NOTIFY vertexChanged)
    Q_PROPERTY(QUrl fragment READ fragment WRITE setFragment NOTIFY fragmentChanged)

public:
    using QObject::QObject;

    /// Setting either reads its file.
    [[nodiscard]] QUrl vertex() const { return m_vertex.url; }
    void setVertex(const QUrl &url);
    [[nodiscard]] QUrl fragment() const { return m_fragment.url; }
    void setFragment(const QUrl &url);
    /// In place of files.
    void setCode(const QByteArray &vertex, const QByteArray &fragment);

    /// Returns the errors of a stage that is missing or could not be read.
    Diagnostics applyTo(DrawCall &call) const;

signals:
    void vertexChanged();
    void fragmentChanged();

private:
    struct Stage {
        QUrl url;
        ShaderSource source;
        Diagnostics diagnostics;
    };
    [[nodiscard]] Stage read(const QUrl &url) const;

    Stage m_vertex;
    Stage m_fragment;
};

} // namespace Vitrine

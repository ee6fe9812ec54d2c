#include <Qml/QmlPlace.h>

#include <Vitrine/AssetLoad.h>
#include <Vitrine/Files.h>
#include <Vitrine/SceneShader.h>

namespace Vitrine {

SceneShader::Stage SceneShader::read(const QUrl &url) const {
    Stage stage{url, {toPath(resolvedUrl(this, url))}};
    try {
        if (!url.isEmpty()) {
            const Bytes text = toUtf8(readFile(stage.source.path));
            stage.source.code = QByteArray(text.data(), qsizetype(text.size()));
        }
    } catch (const InputError &error) {
        stage.diagnostics = {error.diagnostic()};
    }
    return stage;
}

void SceneShader::setVertex(const QUrl &url) {
    m_vertex = read(url);
    emit vertexChanged();
}

void SceneShader::setFragment(const QUrl &url) {
    m_fragment = read(url);
    emit fragmentChanged();
}

void SceneShader::setCode(const QByteArray &vertex, const QByteArray &fragment) {
    m_vertex = {{}, {"vertex shader", vertex}};
    m_fragment = {{}, {"fragment shader", fragment}};
    emit vertexChanged();
    emit fragmentChanged();
}

Diagnostics SceneShader::applyTo(DrawCall &call) const {
    call.vertex = m_vertex.source;
    call.fragment = m_fragment.source;
    if (call.vertex.path.isEmpty() || call.fragment.path.isEmpty())
        return {{Severity::Error, placeOf(this), "a SceneShader needs both vertex and fragment"}};
    return m_vertex.diagnostics.empty() ? m_fragment.diagnostics : m_vertex.diagnostics;
}

} // namespace Vitrine

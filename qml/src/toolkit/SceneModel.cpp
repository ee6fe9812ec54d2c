#include <Vitrine/SceneModel.h>

#include <Vitrine/AssetLoad.h>
#include <Vitrine/Files.h>

#include <QQmlEngine>
#include <Qt3DCore/QTransform>

namespace Vitrine {

SceneModel::SceneModel(QObject *parent) : SceneNode(parent) {
    QQmlEngine::setObjectOwnership(m_parts, QQmlEngine::CppOwnership);
    m_parts->addComponent(new Qt3DCore::QTransform);
    m_parts->addAssetEntity(m_entity, true);
}

SceneModel::~SceneModel() {
    delete m_parts;
}

void SceneModel::setSource(const QUrl &url) {
    if (!m_parts || std::exchange(m_source, url) == url)
        return;
    ImportResult result = url.isEmpty() ? ImportResult() : importAsset(toPath(resolvedUrl(this, url)));
    m_diagnostics = std::move(result.diagnostics);
    // The toolkit draws display values, so the materials do their own tone mapping.
    if (result.asset)
        result.asset->toneMapping = ToneMapping::Display;
    m_entity->setAsset(result.asset ? std::make_shared<Asset>(std::move(*result.asset)) : nullptr);
    emit sourceChanged();
    if (result.asset)
        emit m_parts->loadingDone();
}

void SceneModel::onDraw(DrawCall & /*call*/, Diagnostics &problems) {
    std::ranges::copy(m_diagnostics, std::back_inserter(problems));
    if (m_parts)
        std::ranges::copy(m_entity->diagnostics(), std::back_inserter(problems));
}

} // namespace Vitrine

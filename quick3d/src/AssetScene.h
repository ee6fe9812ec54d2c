#pragma once

#include "Draws.h"
#include "Fixtures.h"
#include "NodeProxy.h"

namespace Vitrine::Quick3D {

/// A loaded asset as objects of Qt Quick 3D, all below one Node.
class AssetScene {
public:
    AssetScene(std::shared_ptr<LoadedAsset> asset, QQmlEngine &engine, const QStringList &materialModules);
    Q_DISABLE_COPY_MOVE(AssetScene)
    ~AssetScene();

    /// Made on the first call.
    [[nodiscard]] QQuick3DObject *node(int index);
    /// Commits the model's edits, and shows them.
    void update();

    const std::shared_ptr<LoadedAsset> loaded;
    Model &model;
    ObjectFactory factory;
    const std::unique_ptr<QQuick3DObject> root;
    Materials materials;
    Draws draws;
    Fixtures fixtures;

private:
    std::map<int, std::unique_ptr<NodeProxy>> m_proxies;
    Model::Revision m_revision;
};

} // namespace Vitrine::Quick3D

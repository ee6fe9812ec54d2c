#include "AssetScene.h"

namespace Vitrine::Quick3D {

AssetScene::AssetScene(std::shared_ptr<LoadedAsset> asset, QQmlEngine &engine, const QStringList &materialModules)
    : loaded(std::move(asset)), model(*loaded->model), factory(engine), root(factory.make("Node", nullptr)),
      materials(*loaded, factory, materialModules, root.get()), draws(*loaded, materials, factory, root.get()),
      fixtures(model, factory, root.get()), m_revision(model.revision()) {
    fixtures.bounds = loaded->bounds;
}

AssetScene::~AssetScene() {
    root->setParentItem(nullptr);
}

QQuick3DObject *AssetScene::node(int index) {
    std::unique_ptr<NodeProxy> &proxy = m_proxies[index];
    if (!proxy) {
        proxy = std::make_unique<NodeProxy>(model, index, factory, root.get());
        QObject::connect(proxy.get(), &NodeProxy::edited, [this] { update(); });
    }
    return proxy->node();
}

void AssetScene::update() {
    model.commit();
    const Changes changes = model.changesSince(std::exchange(m_revision, model.revision()));
    for (const int material : changes.materials)
        materials.update(material);
    draws.update();
    fixtures.update();
    for (const auto &[index, proxy] : m_proxies) {
        if (changes.choices || std::ranges::binary_search(changes.nodes, index))
            proxy->follow();
    }
}

} // namespace Vitrine::Quick3D

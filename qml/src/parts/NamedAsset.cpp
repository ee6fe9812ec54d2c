#include "NamedAsset.h"

#include <Vitrine/AnimationClip.h>
#include <Vitrine/GeometryRenderer.h>
#include <Vitrine/MetallicRoughnessProperties.h>
#include <Vitrine/MorphController.h>
#include <Vitrine/PunctualLight.h>
#include <Vitrine/ReflectionPlane.h>

#include <Qt3DRender/QLayer>

namespace Vitrine {

using Qt3DCore::QNode;

namespace {

struct Name {
    QString text;
    int index = 0;
    int part = 0;
};

/// The names of a list's items. Those with none are left out, or numbered after `prefix` if there is one.
template <typename List, typename NameOf>
std::vector<Name> namesOf(const List &items, const QString &prefix, NameOf nameOf) {
    std::vector<Name> names;
    int unnamed = 0;
    for (int index = 0; index < int(items.size()); ++index) {
        if (const QString name = std::invoke(nameOf, items[index]); !name.isEmpty())
            names.push_back({name, index});
        else if (!prefix.isEmpty())
            names.push_back({prefix + QString::number(unnamed++), index});
    }
    return names;
}

/// Nodes that hold a camera or a light, under their own names and under those of what they hold.
template <typename Held>
std::vector<Name> holderNames(const Asset &asset, const std::vector<Held> &held, int Node::*holds,
                              const QString &prefix) {
    std::vector<Name> names;
    QSet<QString> taken;
    std::vector<int> firstHolders(held.size(), -1);
    for (int node = 0; node < int(asset.nodes.size()); ++node) {
        const int index = asset.nodes[node].*holds;
        if (index >= 0 && firstHolders[index] < 0)
            firstHolders[index] = node;
        if (index >= 0 && !asset.nodes[node].name.isEmpty()) {
            names.push_back({asset.nodes[node].name, node});
            taken << asset.nodes[node].name;
        }
    }
    for (const Name &own : namesOf(held, prefix, &Held::name)) {
        if (firstHolders[own.index] >= 0 && !taken.contains(own.text))
            names.push_back({own.text, firstHolders[own.index]});
    }
    return names;
}

std::vector<Name> primitiveNames(const Asset &asset, const QString &prefix) {
    std::vector<Name> names;
    for (const Name &mesh : namesOf(asset.meshes, prefix, &Mesh::name)) {
        const int count = int(asset.meshes[mesh.index].geometries.size());
        for (int part = 0; part < count; ++part)
            names.push_back({count == 1 ? mesh.text : mesh.text + '_' + QString::number(part), mesh.index, part});
    }
    return names;
}

std::vector<Name> namesOfKind(const Asset &asset, NamedAsset::Kind kind, bool assign) {
    const auto prefix = [assign](const char *word) { return assign ? QString("Kuesa%1_").arg(word) : QString(); };
    const auto nodesWith = [&](auto has) {
        if (std::ranges::none_of(asset.nodes, has))
            return std::vector<Name>();
        std::vector<Name> names = namesOf(asset.nodes, prefix("Entity"), &Node::name);
        std::erase_if(names, [&](const Name &name) { return !has(asset.nodes[name.index]); });
        return names;
    };
    switch (kind) {
    case NamedAsset::Entities:
    case NamedAsset::Transforms:
        return namesOf(asset.nodes, prefix("Entity"), &Node::name);
    case NamedAsset::MorphControllers:
        return nodesWith([&](const Node &node) { return morphTargetCount(asset, node) > 0; });
    case NamedAsset::ReflectionPlanes:
        return nodesWith([](const Node &node) { return node.reflectionPlane.has_value(); });
    case NamedAsset::Placeholders:
        return nodesWith([](const Node &node) { return node.placeholder.has_value(); });
    case NamedAsset::Skeletons:
        return namesOf(asset.skins, prefix("Skeleton"), &Skin::name);
    case NamedAsset::Cameras:
        return holderNames(asset, asset.cameras, &Node::camera, prefix("Camera"));
    case NamedAsset::Lights:
        return holderNames(asset, asset.lights, &Node::light, prefix("Light"));
    case NamedAsset::Layers:
        return namesOf(asset.layers, prefix("Layer"), std::identity());
    case NamedAsset::Materials:
        return namesOf(asset.materials, prefix("Material"), &Material::name);
    case NamedAsset::Textures:
        return namesOf(asset.textures, prefix("Texture"), [&](const Texture &texture) {
            return texture.name.isEmpty() && texture.image >= 0 ? asset.images[texture.image].name : texture.name;
        });
    case NamedAsset::Meshes:
        return primitiveNames(asset, prefix("Mesh"));
    default:
        return namesOf(asset.animations, prefix("Animation"), &Animation::name);
    }
}

} // namespace

NamedAsset::NamedAsset(AssetEntity &entity, bool assignNames)
    : m_editor(std::make_unique<PoseEditor>(entity)), m_nodes(*m_editor, m_root),
      m_pickShapes(std::make_unique<PickShapes>(*m_editor, m_nodes)), m_assignNames(assignNames),
      m_entriesOfNodes(entity.asset()->nodes.size(), -1) {
    m_root->setParent(&entity);
}

NamedAsset::~NamedAsset() {
    // A handler of one of the objects' signals may be what unloads the file.
    if (m_root) {
        m_root->setEnabled(false);
        m_root->deleteLater();
    }
}

void NamedAsset::addEntries(Kind kind, std::vector<AssetCollection::Entry> &entries) {
    for (const Name &name : namesOfKind(m_editor->asset(), kind, m_assignNames)) {
        if (kind == Entities)
            m_entriesOfNodes[name.index] = std::ssize(entries);
        entries.push_back(
            {name.text, [this, kind, i = name.index, part = name.part] { return object(kind, i, part); }});
    }
}

QNode *NamedAsset::object(Kind kind, int index, int part) {
    const auto kept = [&](int key, auto make) {
        QPointer<QNode> &node = m_objects[{kind, key, part}];
        if (!node) {
            node = make();
            node->setParent(m_root);
        }
        return node.data();
    };
    switch (kind) {
    case Entities:
    case Cameras:
        return m_nodes.entity(index);
    case Transforms:
        return m_nodes.entity(index)->componentsOfType<Qt3DCore::QTransform>().value(0);
    case MorphControllers:
        return m_nodes.entity(index)->componentsOfType<MorphController>().value(0);
    case Lights: {
        const int light = m_editor->asset().nodes[index].light;
        return kept(light, [&] { return makeLight(light); });
    }
    case Layers: {
        QPointer<QNode> &layer = m_objects[{kind, index, part}];
        return layer = layer ? layer.data() : linkLayer(index);
    }
    case Materials:
        if (QNode *custom = m_editor->entity().customProperties(index))
            return custom;
        return kept(index, [&] { return makeMaterial(index); });
    case Skeletons:
        return kept(index, [&] { return m_nodes.makeSkeleton(index); });
    case ReflectionPlanes:
        return kept(index, [&] { return makeReflectionPlane(index); });
    case Placeholders:
        if (const int camera = m_editor->asset().nodes[index].placeholder.value_or(Placeholder()).cameraNode;
            camera >= 0)
            m_nodes.entity(index)->setProperty("camera", QVariant::fromValue(m_nodes.entity(camera)));
        return m_nodes.entity(index);
    case Textures:
        return m_editor->texture(index, false);
    case Meshes:
        return kept(index, [&] { return makeGeometryRenderer(m_editor->asset().meshes[index].geometries[part]); });
    default:
        return kept(index, [&] { return makeClip(index); });
    }
}

QNode *NamedAsset::makeLight(int index) {
    auto *proxy = new PunctualLight;
    PoseEditor *editor = m_editor.get();
    proxy->setLight(editor->pose().lights[index]);
    // A light that is off is one of no intensity to the pose, and keeps its own value for when it is on again.
    const auto shining = [proxy] {
        Light light = proxy->light();
        light.intensity = proxy->isEnabled() ? light.intensity : 0;
        return light;
    };
    const auto push = [=] {
        if (const Light light = shining(); light != editor->pose().lights[index])
            editor->edit([=](Model &model) { model.editLight(index) = light; });
    };
    QObject::connect(proxy, &PunctualLight::lightChanged, editor, push);
    QObject::connect(proxy, &QNode::enabledChanged, editor, push);
    QObject::connect(editor, &PoseEditor::changed, proxy, [=] {
        if (shining() == editor->pose().lights[index])
            return;
        proxy->setLight(editor->pose().lights[index]);
        push();
    });
    return proxy;
}

QNode *NamedAsset::linkLayer(int index) {
    Qt3DRender::QLayer *proxy = m_editor->shown().layer(index);
    QObject::connect(proxy, &QNode::enabledChanged, m_editor.get(), [this, index](bool on) {
        if (on)
            m_hiddenLayers.remove(index);
        else
            m_hiddenLayers.insert(index);
        m_editor->edit([&asset = m_editor->asset(), index, hidden = m_hiddenLayers](Model &model) {
            for (size_t node = 0; node < asset.nodes.size(); ++node) {
                const std::vector<int> &layers = asset.nodes[node].layers;
                if (std::ranges::count(layers, index) > 0)
                    model.editNode(int(node)).visible =
                        asset.nodes[node].visible &&
                        std::ranges::any_of(layers, [&](int i) { return !hidden.contains(i); });
            }
        });
    });
    return proxy;
}

QNode *NamedAsset::makeMaterial(int index) {
    const auto &shading = m_editor->asset().materials[index].shading;
    const auto *pbr = std::get_if<PbrShading>(&shading);
    MaterialProperties *proxy = nullptr;
    if (pbr && pbr->unlit)
        proxy = new UnlitProperties;
    else if (pbr || std::holds_alternative<CustomShading>(shading))
        proxy = new MetallicRoughnessProperties;
    else
        proxy = new MaterialProperties;
    proxy->attach(m_editor.get(), index);
    return proxy;
}

int NamedAsset::indexOfMaterial(const QObject *properties) const {
    for (int index = 0; properties && index < std::ssize(m_editor->asset().materials); ++index) {
        const auto made = m_objects.find({Materials, index, 0});
        if ((made != m_objects.end() && made->second == properties) ||
            m_editor->entity().customProperties(index) == properties)
            return index;
    }
    return -1;
}

QNode *NamedAsset::makeReflectionPlane(int node) {
    auto *proxy = new ReflectionPlane;
    proxy->setObjectName(m_editor->asset().nodes[node].name);
    const glm::vec4 plane = m_editor->shown().reflectionPlane(node);
    proxy->setEquation({plane.x, plane.y, plane.z, -plane.w});
    return proxy;
}

QNode *NamedAsset::makeClip(int index) {
    auto *clip = new AnimationClip;
    const std::shared_ptr<const Asset> asset = m_editor->entity().asset();
    clip->m_animation = {asset, &asset->animations[index]};
    clip->m_editor = m_editor.get();
    return clip;
}

} // namespace Vitrine

#include "Inspector.h"

#include "Wording.h"

#include <Pipeline/Report.h>
#include <Vitrine/Counts.h>
#include <Vitrine/QtMath.h>

#include <QLocale>

namespace Vitrine::Viewer {
namespace {

class Facts {
public:
    void add(const QString &label, const QString &value) {
        if (!value.isEmpty())
            list << QVariantMap{{"label", label}, {"value", value}};
    }
    void add(const QString &label, size_t count) { add(label, count > 0 ? countText(count) : QString()); }
    void addBounds(const Bounds &bounds, const Asset &asset) {
        if (bounds.empty())
            return;
        add(Inspector::tr("Size"), sizeText(asset, bounds.max - bounds.min));
        add(Inspector::tr("From"), placeText(bounds.min, bounds.radius()));
        add(Inspector::tr("To"), placeText(bounds.max, bounds.radius()));
    }

    QVariantList list;
};

QString nameOf(const VertexAttribute &attribute) {
    const QStringList names{Inspector::tr("position"), Inspector::tr("normal"),  Inspector::tr("UV"),
                            Inspector::tr("colour"),   Inspector::tr("tangent"), Inspector::tr("bitangent"),
                            Inspector::tr("joints"),   Inspector::tr("weights")};
    return names[int(attribute.semantic)] + (attribute.set > 0 ? ' ' + QString::number(attribute.set) : QString());
}

} // namespace

void Inspector::attach() {
    connect(view(), &AssetView::statusChanged, this, [this] {
        if (view()->status() == AssetView::Loading)
            m_loading.start();
        else
            m_loading.invalidate();
    });
    connect(view(), &AssetView::restPoseChanged, this, [this] {
        if (m_measuredIn != std::pair(view()->scene(), view()->zUp()))
            measure();
    });
    // Nobody reads numbers sixty times a second, and bounds of a skinned mesh are costly.
    m_poseTimer.setInterval(200);
    m_poseTimer.setSingleShot(true);
    connect(&m_poseTimer, &QTimer::timeout, this, &Inspector::poseChanged);
    connect(this, &Inspector::nodeChanged, this, &Inspector::poseChanged);
    connect(this, &Inspector::poseChanged, this, &Inspector::weightsChanged);
    if (view()->entity()) {
        connect(view()->entity(), &AssetEntity::poseChanged, this, [this] {
            if (!m_poseTimer.isActive() && view()->status() != AssetView::Loading)
                m_poseTimer.start();
        });
    }
}

void Inspector::takeAsset(bool /*sameFile*/) {
    if (m_loading.isValid())
        m_loadTime = m_loading.elapsed();
    measure();
    emit nodeChanged();
}

void Inspector::measure() {
    m_measuredIn = {view()->scene(), view()->zUp()};
    m_bounds = view()->entity() ? view()->entity()->bounds() : Bounds();
    emit fileChanged();
}

QString Inspector::summary() const {
    if (asset().nodes.empty())
        return {};
    const Counts counts(asset());
    return tr("Triangles %1    Vertices %2    Materials %3    Loaded in %4 ms")
        .arg(countText(counts.triangles), countText(counts.vertices), countText(asset().materials.size()),
             countText(m_loadTime));
}

bool Inspector::hasPoints() const {
    return Counts(asset()).points > 0;
}

QVariantList Inspector::fileFacts() const {
    Facts facts;
    if (asset().path.isEmpty())
        return {};
    const Counts counts(asset());
    facts.add(tr("Format"), asset().format);
    facts.add(tr("On disk"), QLocale().formattedDataSize(Pipeline::fileBytesOf(asset()), 1));
    facts.add(tr("Load time"), tr("%1 ms").arg(countText(m_loadTime)));
    facts.add(tr("Triangles"), counts.triangles);
    facts.add(asset().pointsAreSplats ? tr("Gaussian splats") : tr("Points"), counts.points);
    facts.add(tr("Vertices"), counts.vertices);
    facts.add(tr("Nodes"), asset().nodes.size());
    facts.add(tr("Meshes"), asset().meshes.size());
    facts.add(tr("Shapes"), asset().shapes.size());
    facts.add(tr("Materials"), asset().materials.size());
    facts.add(tr("Textures"), asset().textures.size());
    facts.add(tr("Bones"), counts.bones);
    facts.add(tr("Animations"), asset().animations.size());
    facts.add(tr("Cameras"), asset().cameras.size());
    facts.add(tr("Lights"), asset().lights.size());
    facts.addBounds(m_bounds, asset());
    return facts.list;
}

QVector3D Inspector::lowCorner() const {
    return m_bounds.empty() ? QVector3D() : toQt(m_bounds.min);
}

QVector3D Inspector::highCorner() const {
    return m_bounds.empty() ? QVector3D() : toQt(m_bounds.max);
}

const Node *Inspector::node() const {
    // While another file is on its way to the device, the entity does not hold this one.
    const bool isDrawn = view() && view()->entity() && view()->entity()->asset().get() == &asset();
    return isDrawn && size_t(m_node) < asset().nodes.size() ? &asset().nodes[m_node] : nullptr;
}

std::span<const Geometry> Inspector::geometries() const {
    if (const Geometry *primitive = primitiveOf(asset(), m_node, m_primitive))
        return {primitive, 1};
    return asset().meshes[node()->mesh].geometries;
}

QVariantList Inspector::nodeFacts() const {
    if (!node())
        return {};
    const Pose &pose = view()->entity()->pose();
    const Transform &transform = pose.nodes[m_node].transform;
    Facts facts;
    facts.add(tr("Name"), nodeLabel(asset(), m_node));
    facts.add(tr("Index"), QString::number(m_node));
    facts.add(tr("Position"), vectorText(transform.translation));
    facts.add(tr("Rotation"),
              vectorText(glm::round(glm::degrees(glm::eulerAngles(transform.rotation)) * 100.0) / 100.0, "°,  ") + "°");
    facts.add(tr("Scale"), vectorText(transform.scale));
    facts.add(tr("Children"), node()->children.size());
    facts.add(tr("Instances"), node()->instances.size());
    facts.add(tr("Joints"), node()->skin >= 0 ? asset().skins[node()->skin].joints.size() : 0);
    if (node()->camera >= 0) {
        const Camera &lens = pose.cameras[node()->camera];
        facts.add(tr("Camera"), lens.orthographic ? tr("orthographic")
                                                  : tr("%1° high").arg(numberText(glm::degrees(lens.verticalFov))));
    }
    if (node()->light >= 0) {
        const Light &light = pose.lights[node()->light];
        facts.add(tr("Light"), QStringList{tr("directional"), tr("point"), tr("spot")}[int(light.type)]);
        facts.add(tr("Colour"), vectorText(light.color));
        facts.add(tr("Intensity"), numberText(light.intensity));
    }
    facts.addBounds(boundsOfPart(*view()->entity(), m_node, m_primitive), asset());
    return facts.list;
}

QVariantList Inspector::meshFacts() const {
    Facts facts;
    if (node() && node()->shape >= 0) {
        const Shape &shape = asset().shapes[node()->shape];
        facts.add(tr("Shape"), QStringList{tr("plane"), tr("sphere"), tr("cube"), tr("voxels")}[int(shape.kind)]);
        if (shape.voxelGrid >= 0)
            facts.add(tr("Cells"), vectorText(asset().voxelGrids[shape.voxelGrid].size, " × "));
    } else if (node() && node()->mesh >= 0) {
        const Mesh &mesh = asset().meshes[node()->mesh];
        size_t triangles = 0;
        size_t vertices = 0;
        QStringList attributes;
        for (const Geometry &geometry : geometries()) {
            triangles += geometry.triangleCount();
            vertices += geometry.vertexCount();
            std::ranges::transform(geometry.attributes, std::back_inserter(attributes), nameOf);
        }
        attributes.removeDuplicates();
        facts.add(tr("Name"), labelOf(mesh.name, tr("Mesh %1"), node()->mesh));
        if (m_primitive >= 0)
            facts.add(tr("Primitive"), tr("%1, among %2").arg(m_primitive).arg(mesh.geometries.size()));
        else
            facts.add(tr("Primitives"), mesh.geometries.size());
        facts.add(tr("Triangles"), triangles);
        facts.add(tr("Vertices"), vertices);
        facts.add(tr("Attributes"), attributes.join(", "));
        facts.add(tr("Nodes"), std::ranges::count(asset().nodes, node()->mesh, &Node::mesh));
    }
    return facts.list;
}

QList<int> Inspector::materials() const {
    QList<int> used;
    if (node() && node()->shape >= 0) {
        used << asset().shapes[node()->shape].material;
    } else if (node() && node()->mesh >= 0) {
        for (const Geometry &geometry : geometries()) {
            if (const int material = view()->entity()->pose().materialOf(geometry); !used.contains(material))
                used << material;
        }
    }
    used.removeAll(-1);
    return used;
}

int Inspector::morphedNode() const {
    if (!view() || !view()->entity() || view()->entity()->asset().get() != &asset())
        return -1;
    const auto morphs = [&](int index) {
        return !view()->restPose().nodes[index].morphWeights.empty() && asset().nodes[index].mesh >= 0;
    };
    if (node())
        return morphs(m_node) ? m_node : -1;
    const std::vector<int> &shown = view()->entity()->world().shownNodes;
    const auto first = std::ranges::find_if(shown, morphs);
    return first == shown.end() ? -1 : *first;
}

QStringList Inspector::morphNames() const {
    QStringList names;
    const int index = morphedNode();
    for (size_t i = 0; index >= 0 && i < view()->restPose().nodes[index].morphWeights.size(); ++i) {
        QString name;
        for (const Geometry &geometry : asset().meshes[asset().nodes[index].mesh].geometries)
            name = i < geometry.morphTargets.size() ? geometry.morphTargets[i].name : name;
        names << labelOf(name, tr("Target %1"), int(i));
    }
    return names;
}

QList<double> Inspector::morphWeights() const {
    const int index = morphedNode();
    if (index < 0)
        return {};
    const std::vector<float> &weights = view()->entity()->pose().nodes[index].morphWeights;
    return {weights.begin(), weights.end()};
}

void Inspector::setMorphWeight(int target, double weight) {
    const int index = morphedNode();
    if (index < 0 || size_t(target) >= view()->restPose().nodes[index].morphWeights.size())
        return;
    Pose pose = view()->restPose();
    pose.nodes[index].morphWeights = view()->entity()->pose().nodes[index].morphWeights;
    pose.nodes[index].morphWeights[target] = float(weight);
    const std::vector<float> wanted = pose.nodes[index].morphWeights;
    view()->setRestPose(std::move(pose));
    // A clip that drives the weights would overrule the slider.
    if (view()->entity()->pose().nodes[index].morphWeights != wanted)
        view()->playback()->setClip(-1);
    emit weightsChanged();
}

} // namespace Vitrine::Viewer

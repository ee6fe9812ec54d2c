#include "VoxSceneGraph.h"

namespace Vitrine::Vox {
namespace {

bool isHidden(const Dictionary &attributes) {
    return lookUp(attributes, "_hidden") == "1";
}

/// Two bits each say in which column the first two rows have their one entry, and bits 4 to 6 give the rows' signs.
glm::dmat4 rotationOf(const QByteArray &text, const Reader &source) {
    bool valid = false;
    const int bits = text.toInt(&valid);
    const int first = bits & 3;
    const int second = bits >> 2 & 3;
    if (!valid || first == 3 || second == 3 || first == second)
        throw source.fault(QString("has \"%1\" for a rotation, which is none").arg(text));
    const glm::ivec3 columns(first, second, 3 - first - second);
    glm::dmat3 rotation(0);
    for (int row = 0; row < 3; ++row)
        rotation[columns[row]][row] = (bits & 16 << row) ? -1 : 1;
    return {rotation};
}

glm::dmat4 matrixOf(const Dictionary &frame, const Reader &source) {
    const QByteArray rotation = lookUp(frame, "_r");
    glm::dmat4 matrix = rotation.isEmpty() ? glm::dmat4(1) : rotationOf(rotation, source);
    const QByteArray translation = lookUp(frame, "_t").simplified();
    if (translation.isEmpty())
        return matrix;
    const QByteArrayList steps = translation.split(' ');
    for (int axis = 0; axis < 3; ++axis) {
        bool valid = false;
        matrix[3][axis] = std::round(steps.value(axis).toDouble(&valid));
        if (!valid || !(std::abs(matrix[3][axis]) < 1e9))
            throw source.fault(QString("has \"%1\" for a translation, which is not three numbers").arg(translation));
    }
    return matrix;
}

} // namespace

void SceneGraph::read(const QByteArray &id, Reader &content) {
    if (id != "nTRN" && id != "nGRP" && id != "nSHP" && id != "LAYR")
        return;
    const int number = content.integer();
    Node node{content, content.dictionary()};
    if (id == "LAYR") {
        const QString name = lookUp(node.attributes, "_name");
        m_layers.try_emplace(number, Layer{name.isEmpty() ? QString("Layer %1").arg(number) : name,
                                           isHidden(node.attributes), int(m_layers.size())});
        return;
    }
    if (id == "nTRN") {
        node.children = {content.integer()};
        content.integer(); // Reserved.
        node.layer = content.integer();
        if (content.count(4) > 0)
            node.matrix = matrixOf(content.dictionary(), content);
    } else if (id == "nGRP") {
        node.children.resize(content.count(4));
        for (int &child : node.children)
            child = content.integer();
    } else if (content.count(8) > 0) {
        node.model = content.integer();
    }
    if (!m_nodes.try_emplace(number, std::move(node)).second)
        throw content.fault(QString("defines node %1 a second time").arg(number));
}

QStringList SceneGraph::layerNames() const {
    QStringList names(qsizetype(m_layers.size()));
    for (const auto &[number, layer] : m_layers)
        names[layer.index] = layer.name;
    return names;
}

std::vector<Placement> SceneGraph::placements(size_t modelCount) const {
    Walk walk{modelCount};
    visit(m_nodes.begin()->second, {}, 0, walk);
    return std::move(walk.placements);
}

void SceneGraph::visit(const Node &node, Placement placement, int depth, Walk &walk) const {
    if (depth > maxDepth)
        throw node.source.fault(QString("holds itself, or lies more than %1 nodes deep").arg(maxDepth));
    if (++walk.visits > maxVisits)
        throw node.source.fault(QString("takes the scene past the limit of %1 nodes").arg(maxVisits));
    if (isHidden(node.attributes))
        return;
    if (const auto layer = m_layers.find(node.layer); layer != m_layers.end()) {
        if (layer->second.hidden)
            return;
        placement.layer = layer->second.index;
    }
    if (const QByteArray name = lookUp(node.attributes, "_name"); !name.isEmpty())
        placement.name = name.left(256);
    placement.matrix *= node.matrix;

    if (node.model) {
        if (size_t(*node.model) >= walk.modelCount)
            throw node.source.fault(QString("shows model %1, but there are %2").arg(*node.model).arg(walk.modelCount));
        placement.model = *node.model;
        walk.placements.push_back(placement);
    }
    for (const int number : node.children) {
        const auto child = m_nodes.find(number);
        if (child == m_nodes.end())
            throw node.source.fault(QString("holds node %1, which the file lacks").arg(number));
        visit(child->second, placement, depth + 1, walk);
    }
}

} // namespace Vitrine::Vox

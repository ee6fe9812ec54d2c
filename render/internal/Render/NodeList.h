#pragma once

#include <Render/NodeTree.h>

#include <QPointer>

// Lists of a program's nodes, any of which it may delete.
namespace Vitrine {

template <typename Node>
[[nodiscard]] QList<Node *> living(const QList<QPointer<Node>> &list) {
    QList<Node *> nodes(list.begin(), list.end());
    nodes.removeAll(nullptr);
    return nodes;
}

template <typename Node>
[[nodiscard]] QList<Node *> without(QList<Node *> nodes, Node *node) {
    nodes.removeAll(node);
    return nodes;
}

/// Leaves out nulls and repeats, and gives nodes that are in no tree to `owner`. Returns whether that is a change.
template <typename Node>
bool assignNodes(QList<QPointer<Node>> &list, const QList<Node *> &nodes, Qt3DCore::QNode *owner) {
    QList<QPointer<Node>> next;
    for (Node *node : nodes) {
        if (node && !next.contains(node)) {
            next << node;
            adoptStray(node, owner);
        }
    }
    return std::exchange(list, next) != next;
}

} // namespace Vitrine

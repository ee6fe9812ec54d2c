#pragma once

#include "QmlObjects.h"

#include <Scene/Model.h>

namespace Vitrine::Quick3D {

/// A Node that stands for one of the asset's. It follows the model, and what a program sets on it edits the model.
class NodeProxy : public QObject {
    Q_OBJECT

public:
    NodeProxy(Model &model, int index, ObjectFactory &factory, QQuick3DObject *root);

    [[nodiscard]] QQuick3DObject *node() const { return m_node; }
    void follow();

signals:
    void edited();

private:
    Q_SLOT void takeEdit();

    Model &m_model;
    int m_index;
    QQuick3DObject *m_parent; ///< Stands where the file's parent does.
    QQuick3DObject *m_node;
    bool m_isBusy = false;
};

} // namespace Vitrine::Quick3D

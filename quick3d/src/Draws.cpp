#include "Draws.h"

#include <MaterialGen/Quick3DTypes.h>
#include <Vitrine/QtMath.h>

#include <QQmlListReference>
#include <QQuick3DInstancing>

namespace Vitrine::Quick3D {

using Side = DrawGroup::Side;

class InstanceTable : public QQuick3DInstancing {
public:
    using QQuick3DInstancing::QQuick3DInstancing;

    void take(const DrawGroup &group, Side side) {
        m_entries.clear();
        for (size_t index = 0; index < group.rows.size(); ++index) {
            if (group.sides[index] != side)
                continue;
            const auto row = [rows = group.rows[index]](int at) {
                return QVector4D(rows[at].x, rows[at].y, rows[at].z, rows[at].w);
            };
            const InstanceTableEntry entry{row(0), row(1), row(2), {1, 1, 1, 1}, {}};
            m_entries.append(reinterpret_cast<const char *>(&entry), sizeof entry);
        }
        markDirty();
    }

protected:
    QByteArray getInstanceBuffer(int *count) override {
        if (count)
            *count = int(m_entries.size() / qsizetype(sizeof(InstanceTableEntry)));
        return m_entries;
    }

private:
    QByteArray m_entries;
};

Draws::Draws(LoadedAsset &loaded, Materials &materials, ObjectFactory &factory, QQuick3DObject *root)
    : m_loaded(loaded), m_materials(materials), m_factory(factory), m_root(root), m_bounds(*loaded.model),
      m_groups(*loaded.model, m_bounds,
               {.needsOf =
                    [this](int material) {
                        // Making each material now would hold up the window.
                        const std::vector<Material> &all = m_loaded.model->pose().materials;
                        if (material < 0 || !std::holds_alternative<CustomShading>(all[material].shading))
                            return DrawGroups::Needs{.sorted =
                                                         material >= 0 && all[material].alphaMode == AlphaMode::Blend};
                        const Materials::Entry &entry = m_materials.entry(material);
                        return DrawGroups::Needs{.sorted = entry.blends(0) || entry.blends(entry.passes.size() - 1)};
                    },
                .canDeform = [](const Geometry &) { return true; },
                .tracesShapes = false,
                .merges = false}) {}

double Draws::update(const QDeadlineTimer &deadline) {
    if (m_waiting.empty()) {
        const DrawGroups::Update update = m_groups.update(glm::dmat4(1));
        for (const DrawGroup &group : update.dropped) {
            for (const Draw &draw : m_draws[&group])
                qDeleteAll(draw.models);
            m_draws.erase(&group);
        }
        m_waiting.assign(update.touched.begin(), update.touched.end());
        m_touched = m_waiting.size();
    }
    for (; !m_waiting.empty() && !deadline.hasExpired(); m_waiting.pop_front()) {
        for (const Side side : {Side::Plain, Side::Mirrored})
            refresh(*m_waiting.front(), side, m_draws[m_waiting.front()][size_t(side)]);
    }
    return m_waiting.empty() ? 1 : 1 - double(m_waiting.size()) / double(m_touched);
}

void Draws::setShadows(bool casts, bool receives) {
    m_castsShadows = casts;
    m_receivesShadows = receives;
    for (const auto &[group, sides] : m_draws) {
        for (const Draw &draw : sides) {
            for (QQuick3DObject *model : draw.models)
                applyShadows(*model, group->material);
        }
    }
}

void Draws::applyShadows(QQuick3DObject &model, int material) const {
    model.setProperty("castsShadows", m_castsShadows);
    model.setProperty("receivesShadows",
                      m_receivesShadows &&
                          (material < 0 || m_loaded.model->pose().materials[material].receivesShadows));
}

void Draws::refresh(const DrawGroup &group, Side side, Draw &draw) {
    if (group.shows(side) && draw.models.empty())
        create(group, side, draw);
    for (QQuick3DObject *model : draw.models)
        model->setProperty("visible", group.shows(side));
    if (!group.shows(side))
        return;
    if (!group.morphWeights.empty() && std::exchange(draw.morphWeights, group.morphWeights) != group.morphWeights)
        draw.mesh->morph(*draw.geometry, group.morphWeights);
    place(group, side, draw);
}

void Draws::create(const DrawGroup &group, Side side, Draw &draw) {
    const Geometry &geometry = *group.members.front().geometry;
    const bool unlit = geometry.topology < Topology::Triangles && !geometry.attribute(Semantic::Normal);
    const Materials::Entry &material = m_materials.entry(group.material, unlit);
    for (size_t pass = 0; pass < material.passes.size(); ++pass) {
        QQuick3DObject &model = *draw.models.emplace_back(m_factory.make("Model", m_root));
        QQmlListReference(&model, "materials").append(material.passes[pass]);
        // Qt draws what blends from the back, and the rest from the front.
        model.setProperty("depthBias", material.blends(pass) ? -passBias(pass) : passBias(pass));
        applyShadows(model, group.material);
    }

    // Qt takes only a few morph targets, so they are applied here, to vertices of the node's own.
    const bool morphs = !geometry.morphTargets.empty();
    draw.mesh = &m_loaded.mesh(geometry, material.needs);
    QQuick3DGeometry *&made = morphs ? draw.geometry : m_geometries[{draw.mesh, side}];
    if (!made) {
        made = new QQuick3DGeometry(morphs ? draw.models.front() : m_root);
        draw.mesh->fill(*made, side == Side::Mirrored);
    }
    for (QQuick3DObject *model : draw.models)
        model->setProperty("geometry", QVariant::fromValue(made));
}

void Draws::place(const DrawGroup &group, Side side, Draw &draw) {
    if (!group.joints.empty()) {
        const QVariant skin = QVariant::fromValue(posedSkin(group));
        for (QQuick3DObject *model : draw.models)
            model->setProperty("skin", skin);
        return;
    }
    // A Node cannot shear, but an instance can.
    const auto follows = [&](QQuick3DObject *model) { return setMatrix(*model, group.placement); };
    if (!draw.instances && group.rows.size() == 1 && std::ranges::all_of(draw.models, follows))
        return;
    if (!draw.instances) {
        draw.instances = new InstanceTable(draw.models.front());
        for (QQuick3DObject *model : draw.models) {
            setMatrix(*model, glm::dmat4(1));
            model->setProperty("instancing", QVariant::fromValue<QQuick3DInstancing *>(draw.instances));
        }
    }
    draw.instances->take(group, side);
}

/// Its joints stay at the root, and their bind poses carry the whole of each matrix.
QQuick3DObject *Draws::posedSkin(const DrawGroup &group) {
    QQuick3DObject *&skin = m_skins[m_loaded.model->asset().nodes[group.members.front().node].skin];
    if (!skin) {
        skin = m_factory.make("Skin", m_root);
        const QQmlListReference joints(skin, "joints");
        for (size_t joint = 0; joint < group.joints.size(); ++joint)
            joints.append(m_factory.make("Node", m_root));
    }
    QList<QMatrix4x4> poses;
    for (const glm::dmat4 &joint : group.joints)
        poses << toQt(joint);
    skin->setProperty("inverseBindPoses", QVariant::fromValue(poses));
    return skin;
}

} // namespace Vitrine::Quick3D

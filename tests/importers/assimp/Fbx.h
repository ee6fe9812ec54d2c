#pragma once

#include <QByteArray>

/// Small FBX files, as text.
namespace Vitrine::Test {

struct Fbx {
    QByteArray settings;
    /// Two triangles that share the corner (100, 0, 0), each with a vertex of its own there.
    QByteArray objects = R"(
        Geometry: 1, "Geometry::sheet", "Mesh" {
            Vertices: *18 { a: 0,0,0, 100,0,0, 0,0,300, 100,0,0, 100,0,300, 0,0,300
            }
            PolygonVertexIndex: *6 { a: 0,1,-3,3,4,-6
            }
        }
        Model: 2, "Model::sheet", "Mesh" { Version: 232
        }
    )";
    QByteArray connections = "C: \"OO\",2,0\nC: \"OO\",1,2\n";

    static QByteArray vector(const QByteArray &name, const QByteArray &numbers) {
        return "P: \"" + name + R"(", "Vector3D", "Vector", "",)" + numbers + '\n';
    }

    void set(const QByteArray &name, const QByteArray &type, const QByteArray &value) {
        settings += "P: \"" + name + "\", \"" + type + R"(", "", "",)" + value + '\n';
    }

    void add(const QByteArray &kind, int id, const QByteArray &name, const QByteArray &subclass, const QByteArray &body,
             int parent, const QByteArray &property = {}) {
        objects +=
            kind + ": " + QByteArray::number(id) + ", \"" + name + "\", \"" + subclass + "\" {\n" + body + "\n}\n";
        if (parent >= 0)
            connect(id, parent, property);
    }

    void connect(int child, int parent, const QByteArray &property = {}) {
        const QByteArray ends = QByteArray::number(child) + ',' + QByteArray::number(parent);
        connections +=
            property.isEmpty() ? "C: \"OO\"," + ends + '\n' : "C: \"OP\"," + ends + ", \"" + property + "\"\n";
    }

    static QByteArray array(const QByteArray &name, const QByteArray &numbers) {
        return name + ": *" + QByteArray::number(numbers.count(',') + 1) + " { a: " + numbers + "\n}\n";
    }

    /// The bone "arm" (10) moves the second triangle, and the first has no weights.
    void addArm(const QByteArray &properties = {}) {
        const QByteArray identity = "1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1";
        add("Model", 10, "Model::arm", "LimbNode", "Version: 232\nProperties70: {\n" + properties + "}", 0);
        add("Deformer", 11, "Deformer::", "Skin", "Version: 101", 1);
        add("Deformer", 12, "SubDeformer::", "Cluster",
            array("Indexes", "3,4,5") + array("Weights", "0.5,0.5,0.5") + array("Transform", identity) +
                array("TransformLink", identity),
            11);
        connect(10, 12);
    }

    /// One curve from 0 to `last` in two seconds.
    void addClip(int target, const QByteArray &property, const QByteArray &component, const QByteArray &last) {
        add("AnimationStack", 20, "AnimStack::wave", "", "", -1);
        add("AnimationLayer", 21, "AnimLayer::", "", "", 20);
        add("AnimationCurveNode", 22, "AnimCurveNode::", "", "", 21);
        connect(22, target, property);
        add("AnimationCurve", 23, "AnimCurve::", "",
            array("KeyTime", "0,92372316000") + array("KeyValueFloat", "0," + last), 22, "d|" + component);
    }

    [[nodiscard]] QByteArray text() const {
        return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nProperties70: "
               "{\n"
               "P: \"TimeMode\", \"enum\", \"\", \"\",6\n" +
               settings + "}\n}\nObjects: {\n" + objects + "}\nConnections: {\n" + connections + "}\n";
    }
};

} // namespace Vitrine::Test

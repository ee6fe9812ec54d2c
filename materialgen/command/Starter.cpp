#include "Starter.h"

#include "Template.h"

#include <QDataStream>
#include <QIODevice>

#include <cmath>
#include <numbers>

namespace Vitrine {
namespace {

constexpr int rings = 24;
constexpr int segments = 48;

/// Positions, which are also the normals, interleaved with texture coordinates; then the indices.
Fields sphereFields() {
    QByteArray buffer;
    QDataStream stream(&buffer, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (int ring = 0; ring <= rings; ++ring) {
        for (int segment = 0; segment <= segments; ++segment) {
            const double u = double(segment) / segments;
            const double v = double(ring) / rings;
            const double radius = std::sin(v * std::numbers::pi);
            stream << radius * std::sin(2 * u * std::numbers::pi) << std::cos(v * std::numbers::pi)
                   << radius * std::cos(2 * u * std::numbers::pi) << u << v;
        }
    }
    const qsizetype vertexBytes = buffer.size();
    for (int ring = 0; ring < rings; ++ring) {
        for (int segment = 0; segment < segments; ++segment) {
            const int above = ring * (segments + 1) + segment;
            const int below = above + segments + 1;
            for (const int index : {above, below, below + 1, above, below + 1, above + 1})
                stream << quint16(index);
        }
    }
    return {{"vertexCount", QString::number((rings + 1) * (segments + 1))},
            {"indexCount", QString::number(rings * segments * 6)},
            {"vertexBytes", QString::number(vertexBytes)},
            {"indexBytes", QString::number(buffer.size() - vertexBytes)},
            {"allBytes", QString::number(buffer.size())},
            {"base64", buffer.toBase64()}};
}

} // namespace

OutputFiles writeStarter(const QString &type, bool asSurface) {
    Fields fields = sphereFields();
    fields["Type"] = type;
    fields["stem"] = type.toLower();
    const QString shader = asSurface ? ".glsl" : ".frag";
    fields["shaderType"] = asSurface ? "Surface" : "Fragment";
    fields["shaderFile"] = type.toLower() + shader;
    OutputFiles files;
    for (const QString &extension : QStringList{".json", shader, ".gltf"})
        files.push_back({type.toLower() + extension, expandTemplate("new" + extension, fields)});
    return files;
}

} // namespace Vitrine

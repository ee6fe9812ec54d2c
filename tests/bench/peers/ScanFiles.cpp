#include "ScanFiles.h"

#include <Vitrine/Files.h>

using namespace Vitrine;

namespace {

template <typename T>
QByteArrayView bytesIn(const T &value) {
    return {reinterpret_cast<const char *>(&value), sizeof value};
}

} // namespace

void writeScan(const QString &name, const Geometry &geometry) {
    const auto at = [&](size_t vertex) { return glm::vec3(geometry.attribute(Semantic::Position)->at(vertex)); };
    const bool isPly = name.endsWith(".ply");
    const bool isStl = name.endsWith(".stl");
    QByteArray file;
    if (isPly) {
        file = QString("ply\nformat binary_little_endian 1.0\nelement vertex %1\nproperty float x\nproperty float y\n"
                       "property float z\nelement face %2\nproperty list uchar int vertex_indices\nend_header\n")
                   .arg(geometry.vertexCount())
                   .arg(geometry.triangleCount())
                   .toUtf8();
    } else if (isStl) {
        file.fill(0, 80).append(bytesIn(quint32(geometry.triangleCount())));
    }
    for (size_t vertex = 0; !isStl && vertex < geometry.vertexCount(); ++vertex) {
        const glm::vec3 point = at(vertex);
        if (isPly)
            file.append(bytesIn(point));
        else
            file += QString::asprintf("v %f %f %f\n", point.x, point.y, point.z).toLatin1();
    }
    for (size_t triangle = 0; triangle < geometry.triangleCount(); ++triangle) {
        const glm::uvec3 corners = geometry.triangle(triangle);
        if (isPly)
            file.append('\3').append(bytesIn(corners));
        else if (isStl)
            file.append(12, 0).append(bytesIn(std::array{at(corners.x), at(corners.y), at(corners.z)})).append(2, 0);
        else
            file += QString::asprintf("f %u %u %u\n", corners.x + 1, corners.y + 1, corners.z + 1).toLatin1();
    }
    writeFile(name, file);
}

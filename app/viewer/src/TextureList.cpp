#include "TextureList.h"

#include "Wording.h"

#include <Asset/Usage.h>

namespace Vitrine::Viewer {
namespace {

constexpr qsizetype mostEdges = 3'000'000;

void addEdges(QList<QLineF> &edges, const Geometry &geometry, const TextureRef &placement) {
    const DataView *coordinates = geometry.attribute(Semantic::TexCoord, placement.texCoord);
    const glm::mat3 matrix = placement.matrix();
    for (size_t i = 0; coordinates && i < geometry.triangleCount() && edges.size() < mostEdges; ++i) {
        std::array<glm::vec2, 3> corners{};
        for (int corner = 0; corner < 3; ++corner)
            corners[corner] = matrix * glm::vec3(glm::vec2(coordinates->at(geometry.triangle(i)[corner])), 1);
        const glm::vec2 repeat = glm::floor((corners[0] + corners[1] + corners[2]) / 3.0F);
        for (int corner = 0; corner < 3 && std::isfinite(repeat.x + repeat.y); ++corner) {
            const glm::vec2 from = corners[corner] - repeat;
            const glm::vec2 to = corners[(corner + 1) % 3] - repeat;
            edges << QLineF(from.x, from.y, to.x, to.y);
        }
    }
}

} // namespace

void TextureList::attach() {
    connect(view(), &AssetView::restPoseChanged, this, [this] {
        if (m_image >= 0 && isUpToDate())
            emit changed();
    });
}

void TextureList::takeAsset(bool sameFile) {
    if (!sameFile || m_image >= std::ssize(asset().images))
        m_image = -1;
    emit listed();
    emit changed();
}

QStringList TextureList::names() const {
    QStringList names;
    for (const Image &image : asset().images)
        names << labelOf(image.path.isEmpty() ? image.name : QFileInfo(image.path).fileName(), tr("Image %1"),
                         int(names.size()));
    return names;
}

QImage TextureList::pixels() const {
    return size_t(m_image) < asset().images.size() ? asset().images[m_image].pixels : QImage();
}

QString TextureList::detail() const {
    if (m_image < 0 || !isUpToDate())
        return {};
    QStringList parts{pixels().isNull() ? tr("Missing") : tr("%1 × %2").arg(pixels().width()).arg(pixels().height())};
    for (const Material &material : view()->restPose().materials) {
        forEachTexture(material, [&](const QString &slot, const TextureRef &reference, bool /*custom*/) {
            if (imageOf(reference, asset()) == m_image && !slot.startsWith('$'))
                parts << spelledOut(slot);
        });
    }
    parts.removeDuplicates();
    return parts.join(", ");
}

QList<QLineF> TextureList::edges() const {
    QList<QLineF> edges;
    if (m_image < 0 || m_layout == 0 || !isUpToDate())
        return edges;
    for (const Mesh &mesh : asset().meshes) {
        for (const Geometry &geometry : mesh.geometries) {
            std::vector<TextureRef> placements;
            for (const int material : materialsOf(geometry)) {
                forEachTexture(view()->restPose().materials[material],
                               [&](const QString &slot, TextureRef reference, bool /*custom*/) {
                                   const bool showsIt = imageOf(reference, asset()) == m_image && !slot.startsWith('$');
                                   reference = m_layout == 1 ? reference : TextureRef{.texCoord = m_layout - 2};
                                   reference.texture = -1;
                                   if (showsIt && std::ranges::count(placements, reference) == 0)
                                       placements.push_back(reference);
                               });
            }
            for (const TextureRef &placement : placements)
                addEdges(edges, geometry, placement);
        }
    }
    return edges;
}

} // namespace Vitrine::Viewer

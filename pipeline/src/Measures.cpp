#include "Measures.h"

#include <Asset/Halving.h>
#include <Asset/StoredLevels.h>
#include <Asset/Usage.h>
#include <Vitrine/PartNames.h>

#include <QCryptographicHash>
#include <QFileInfo>

namespace Vitrine::Pipeline {
namespace {

qint64 deviceBytesOf(const std::vector<VertexAttribute> &attributes) {
    qint64 bytes = 0;
    for (const auto &[semantic, set, data] : attributes)
        bytes += qint64(data.count * ((data.components * sizeOf(data.type) + 3) / 4 * 4));
    return bytes;
}

qint64 deviceBytesOf(const Image &image, bool withLevels) {
    const std::optional<StoredLevels> stored = StoredLevels::of(image.encoded);
    const int bits = stored && stored->etc2 ? (stored->hasAlpha ? 8 : 4) : image.pixels.depth();
    qint64 texels = 0;
    for (QSize size = image.pixels.size(); !size.isEmpty(); size = halfOf(size)) {
        texels += qint64(size.width()) * size.height();
        if (!withLevels || size == QSize(1, 1))
            break;
    }
    return texels * bits / 8;
}

class Fingerprint {
public:
    template <typename T>
    void addAll(const std::vector<T> &numbers) {
        add(numbers.size());
        m_hash.addData(QByteArrayView(reinterpret_cast<const char *>(numbers.data()), numbers.size() * sizeof(T)));
    }
    void add(size_t number) { m_hash.addData(QByteArray::number(qulonglong(number)) + ' '); }
    void add(QByteArrayView bytes) {
        add(size_t(bytes.size()));
        m_hash.addData(bytes);
    }
    void add(const std::vector<VertexAttribute> &attributes) {
        add(attributes.size());
        for (const auto &[semantic, set, data] : attributes) {
            addAll(std::vector{int(semantic), set, data.components});
            addAll(data.toFloats());
        }
    }
    [[nodiscard]] QByteArray result() const { return m_hash.result(); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha1};
};

void addGeometry(Fingerprint &print, const Geometry &geometry) {
    print.addAll(std::vector{int(geometry.topology), geometry.material, int(geometry.morphTargets.size())});
    print.add(geometry.key.toUtf8());
    print.add(geometry.attributes);
    std::vector<uint32_t> indices(geometry.indices ? geometry.indices->count : 0);
    for (size_t i = 0; i < indices.size(); ++i)
        indices[i] = geometry.indices->indexAt(i);
    print.addAll(indices);
    for (const MorphTarget &target : geometry.morphTargets) {
        print.add(target.name.toUtf8());
        print.add(target.attributes);
    }
    for (const auto &[variant, material] : geometry.variantMaterials)
        print.addAll(std::vector{variant, material});
}

/// `describe` returns false for a part that equals no other.
template <typename Part, typename Describe>
std::vector<int> firstEqual(const std::vector<Part> &parts, const Describe &describe) {
    std::map<QByteArray, int> firsts;
    std::vector<int> result;
    for (int index = 0; index < int(parts.size()); ++index) {
        Fingerprint print;
        result.push_back(describe(print, parts[index]) ? firsts.try_emplace(print.result(), index).first->second
                                                       : index);
    }
    return result;
}

} // namespace

QString partLabel(const QString &kind, const QString &name, size_t index) {
    return kind + ' ' + (name.isEmpty() ? QString::number(index) : '"' + name + '"');
}

QString nameOf(const Image &image) {
    return image.name.isEmpty() ? QFileInfo(image.path).fileName() : image.name;
}

double uvPerUnit(const Geometry &geometry, int set) {
    const DataView *positions = geometry.attribute(Semantic::Position);
    const DataView *uvs = geometry.attribute(Semantic::TexCoord, set);
    double area = 0;
    double uvArea = 0;
    const auto areaOf = [](const DataView &data, const glm::uvec3 &corners) {
        const glm::dvec3 first(data.at(corners.x));
        return glm::length(glm::cross(glm::dvec3(data.at(corners.y)) - first, glm::dvec3(data.at(corners.z)) - first));
    };
    for (size_t i = 0, count = positions && uvs ? geometry.triangleCount() : 0; i < count; ++i) {
        area += areaOf(*positions, geometry.triangle(i));
        uvArea += areaOf(*uvs, geometry.triangle(i));
    }
    return std::isfinite(uvArea / area) ? std::sqrt(uvArea / area) : 0;
}

double texelsPerUnit(const Geometry &geometry, const TextureRef &reference, const QSize &size) {
    return uvPerUnit(geometry, reference.texCoord) *
           std::sqrt(std::abs(double(reference.scale.x) * reference.scale.y) * size.width() * size.height());
}

double largestScale(const glm::dmat4 &matrix) {
    const glm::dmat3 axes(matrix);
    return std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
}

qint64 deviceBytesOf(const Mesh &mesh) {
    qint64 bytes = 0;
    for (const Geometry &geometry : mesh.geometries) {
        bytes += deviceBytesOf(geometry.attributes);
        if (geometry.indices)
            bytes += qint64(geometry.indices->count * sizeOf(geometry.indices->type));
        for (const MorphTarget &target : geometry.morphTargets)
            bytes += deviceBytesOf(target.attributes);
    }
    return bytes;
}

std::vector<qint64> deviceBytesOfImages(const Asset &asset) {
    std::vector<qint64> bytes(asset.images.size());
    for (const Texture &texture : asset.textures) {
        if (texture.image >= 0)
            bytes[texture.image] =
                std::max(bytes[texture.image],
                         deviceBytesOf(asset.images[texture.image], texture.sampler.mipFilter != MipFilter::None));
    }
    return bytes;
}

std::vector<UnusedPart> unusedParts(const Asset &asset) {
    const Usage usage(asset);
    std::vector<UnusedPart> parts;
    const auto add = [&](const char *kind, const std::vector<bool> &used, const QStringList &names) {
        for (int index = 0; index < int(used.size()); ++index) {
            if (!used[index])
                parts.push_back({kind, index, names[index]});
        }
    };
    QStringList imageNames;
    for (const Image &image : asset.images)
        imageNames << nameOf(image);
    add("mesh", usage.meshes, namesOf(asset.meshes));
    // Only in a glTF is each of these the author's own: other readers add materials and textures.
    if (asset.format == "gltf") {
        add("material", usage.materials, namesOf(asset.materials));
        add("texture", usage.textures, namesOf(asset.textures));
    }
    add("image", usage.images, imageNames);
    return parts;
}

std::vector<int> firstEqualImages(const Asset &asset) {
    return firstEqual(asset.images, [](Fingerprint &print, const Image &image) {
        print.add(image.key.toUtf8());
        print.add(image.encoded.rawArray());
        return !image.encoded.empty();
    });
}

std::vector<int> firstEqualMeshes(const Asset &asset) {
    return firstEqual(asset.meshes, [](Fingerprint &print, const Mesh &mesh) {
        print.addAll(mesh.morphWeights);
        for (const Geometry &geometry : mesh.geometries)
            addGeometry(print, geometry);
        return !mesh.geometries.empty();
    });
}

} // namespace Vitrine::Pipeline

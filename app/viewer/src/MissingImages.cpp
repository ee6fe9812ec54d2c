#include "MissingImages.h"

#include <Asset/Usage.h>

#include <QDirIterator>

namespace Vitrine::Viewer {

bool isMissing(const Asset &asset, int image) {
    return image >= 0 && asset.images[image].pixels.isNull();
}

QString fileNameOf(const Image &image) {
    return QString(image.path.isEmpty() ? image.name : image.path).replace('\\', '/').section('/', -1);
}

std::set<int> leftOutImages(const Asset &asset) {
    std::set<int> images;
    for (const Material &material : asset.materials) {
        for (const auto &[slot, reference] : material.properties.textures) {
            if (slot.startsWith('$') && isMissing(asset, imageOf(reference, asset)))
                images.insert(imageOf(reference, asset));
        }
    }
    return images;
}

int leftOutImageOf(const Asset &asset, const Material &material, const QString &slot) {
    static const QMultiHash<QString, QString> sources{{"baseColorTexture", "$tex.diffuse"},
                                                      {"normalTexture", "$tex.normals"},
                                                      {"normalTexture", "$tex.height"},
                                                      {"emissiveTexture", "$tex.emissive"},
                                                      {"occlusionTexture", "$tex.lightmap"},
                                                      {"metallicRoughnessTexture", "$tex.roughness"},
                                                      {"metallicRoughnessTexture", "$tex.metalness"}};
    for (const QString &source : sources.values(slot)) {
        if (const TextureRef *reference = material.properties.texture(source);
            reference && isMissing(asset, imageOf(*reference, asset)))
            return imageOf(*reference, asset);
    }
    return -1;
}

FolderIndex::FolderIndex(const QString &folder, bool searchesBelow) {
    constexpr int mostSearched = 100'000;
    QStringList paths;
    for (QDirIterator entry(folder, QDir::Files,
                            searchesBelow ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
         entry.hasNext() && paths.size() < mostSearched;)
        paths << entry.next();
    std::ranges::sort(paths, std::greater(), [](const QString &path) { return std::pair(path.count('/'), path); });
    for (const QString &path : std::as_const(paths))
        m_paths[path.section('/', -1).toLower()] = path;
}

} // namespace Vitrine::Viewer

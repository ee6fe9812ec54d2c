#pragma once

#include <Vitrine/Asset.h>

#include <set>

namespace Vitrine::Viewer {

[[nodiscard]] bool isMissing(const Asset &asset, int image);
/// As the file names it, which may be on another system.
[[nodiscard]] QString fileNameOf(const Image &image);

// The importers of classic formats make a material from its images' pixels, and leave a missing one out. Only another
// import can bring it in.

[[nodiscard]] std::set<int> leftOutImages(const Asset &asset);
/// The one that would be in a PBR slot, or -1.
[[nodiscard]] int leftOutImageOf(const Asset &asset, const Material &material, const QString &slot);

/// The files in a folder, to be found by an image's name in any letter case.
class FolderIndex {
public:
    FolderIndex(const QString &folder, bool searchesBelow);

    /// Of several, the least deep. Empty if there is none.
    [[nodiscard]] QString find(const Image &image) const { return m_paths.value(fileNameOf(image).toLower()); }

private:
    QHash<QString, QString> m_paths;
};

} // namespace Vitrine::Viewer

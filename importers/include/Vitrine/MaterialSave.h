#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>

#include <QDateTime>

namespace Vitrine {

/// A texture slot that now shows an image file.
struct VITRINE_API TextureFile {
    int material = 0;
    QString slot;        ///< Its key in Properties::textures; `uTexture` in an `.omat`.
    QString path;        ///< A `.gltf` or `.omat` refers to the file, and a `.glb` takes a copy.
    bool custom = false; ///< The slot is one of CustomShading::properties.
    /// The file stands for the slot's missing image, and so for all else that names that image.
    bool relinks = false;

    bool operator==(const TextureFile &) const = default;
};

/// A texture slot whose image is now repeated in another way. Other users of its texture keep theirs.
struct VITRINE_API TextureWrap {
    int material = 0;
    QString slot;
    Wrap u = Wrap::Repeat; ///< A YAML scene has this for both directions, and an `.omat` has neither.
    Wrap v = Wrap::Repeat;
    bool custom = false;

    bool operator==(const TextureWrap &) const = default;
};

/// All materials of an asset as they should be.
struct VITRINE_API MaterialEdits {
    std::vector<Material> materials;       ///< As Pose::materials, with no animation applied.
    std::vector<TextureFile> textureFiles; ///< Each wins over its slot's TextureRef::texture.
    std::vector<TextureWrap> textureWraps{};
};

/// Writes edited materials back to their `.gltf`, `.glb`, `.omat` or YAML scene. Only the text of what was edited
/// changes, but a `.glb` also loses the images that the edits have left unused.
///
///     MaterialSaver saver(asset); // Right after the import.
///     ...
///     const MaterialEdits edits{pose.materials};
///     if (saver.changedOnDisk().isEmpty() || userAgrees())
///         show(saver.save(edits));
class VITRINE_API MaterialSaver {
public:
    MaterialSaver() = default;
    /// Notes the materials, and the size and times of their files. It reads no file.
    explicit MaterialSaver(const Asset &asset);

    /// The file that holds a material. Empty for another format, a `qrc:` file or a material that no file defines.
    [[nodiscard]] QString fileOf(int material) const;
    /// The files with a material that differs from what was last read or saved. It reads no file.
    [[nodiscard]] QStringList filesToWrite(const MaterialEdits &edits) const;
    /// The materials' files that something else has written or removed since they were last read or saved.
    [[nodiscard]] QStringList changedOnDisk() const;

    /// Splices the edits into the files as they are on disk now, so that other changes to them are kept.
    /// If there is an error, nothing is written. A warning names an edit that the format cannot hold.
    /// Later calls compare with these edits, so an undo can be saved too.
    [[nodiscard]] Diagnostics save(const MaterialEdits &edits);

private:
    /// Edits name textures by the numbers that they were read with, so they are made in a copy that has lost none.
    struct WholeGlb {
        Bytes first; ///< Before any was taken out. Empty once another program has written the file.
        Bytes latest;
    };
    using Stamp = std::tuple<qint64, QDateTime, QDateTime>;
    [[nodiscard]] static Stamp stampOf(const QString &file);

    QString m_assetPath;
    std::vector<std::pair<QString, Wrap>> m_textures; ///< The image file of each, and how it repeats.
    MaterialEdits m_saved;
    QStringList m_files; ///< For each material.
    std::map<QString, Stamp> m_stamps;
    std::map<QString, WholeGlb> m_wholeGlbs; ///< Of the files that a save has taken a texture out of.
};

} // namespace Vitrine

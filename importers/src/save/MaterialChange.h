#pragma once

#include "JsonSplicer.h"

#include <Vitrine/MaterialSave.h>

namespace Vitrine::Save {

/// What one texture slot shows.
struct Slot {
    TextureRef reference;
    QString file; ///< If there is one, it stands in the place of the reference's texture.
    bool relinks = false;
    std::optional<std::pair<Wrap, Wrap>> wrap; ///< Empty for that of the texture.

    bool operator==(const Slot &) const = default;
};

/// One material among a set of edits.
struct MaterialState {
    const MaterialEdits &edits;
    int index = 0;

    [[nodiscard]] const Material &material() const { return edits.materials[index]; }
    [[nodiscard]] const Properties &properties(bool custom) const;
    [[nodiscard]] std::map<QString, Slot> textureSlots(bool custom) const;
};

struct MaterialChange {
    MaterialState before;
    MaterialState after;

    [[nodiscard]] bool isEdited() const;
    /// The names of the values that were changed, added or removed.
    [[nodiscard]] QStringList editedValues(bool custom) const;
    [[nodiscard]] QStringList editedSlots(bool custom) const;
};

/// Each gives the new content of a file, or throws InputError.
[[nodiscard]] QByteArray spliceGltf(const QString &file, const Bytes &content,
                                    const std::vector<MaterialChange> &changes, Diagnostics &warnings);
[[nodiscard]] QByteArray spliceOmat(const QString &file, const Bytes &content, const MaterialChange &change);
[[nodiscard]] QByteArray spliceYaml(const QString &file, const Bytes &content,
                                    const std::vector<MaterialChange> &changes);

} // namespace Vitrine::Save

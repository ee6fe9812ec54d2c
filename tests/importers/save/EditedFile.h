#pragma once

#include "../gltf/GltfBuilder.h"

#include <Vitrine/Import.h>
#include <Vitrine/MaterialSave.h>

namespace Vitrine::Test {

using Edit = std::function<void(Material &)>;

inline Edit setting(const QString &name, const Value &value) {
    return [=](Material &material) { material.properties.values[name] = value; };
}

/// An opened file whose last material is edited.
struct EditedFile {
    explicit EditedFile(const QString &path)
        : asset(importAsset(path).asset.value()), saver(asset), edits{asset.materials} {}

    Material &material() { return edits.materials.back(); }
    QString save() { return toText(saver.save(edits)); }

    Asset asset;
    MaterialSaver saver;
    MaterialEdits edits;
};

} // namespace Vitrine::Test

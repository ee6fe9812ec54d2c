#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>
#include <Vitrine/Files.h>

#include <functional>
#include <stop_token>

namespace Vitrine {

struct VITRINE_API ImportOptions {
    std::stop_token stop;
    /// Gets a number from 0 to 1, on any thread.
    std::function<void(double)> progress;
    FileAccess fileAccess = FileAccess::Copy;
    /// Off, images keep only their encoded bytes, and broken ones go unnoticed.
    bool decodeImages = true;
    /// On, a glTF's own vertex attributes are read too, so that exportAsset() keeps them. Nothing draws them.
    bool customAttributes = false;
    /// Where else to look for the textures of an OBJ, a PLY or a format of assimp's, after the model's own folder.
    QStringList textureFolders{};
};

struct VITRINE_API ImportResult {
    std::optional<Asset> asset; ///< Empty if any diagnostic is an error, or the import was stopped.
    Diagnostics diagnostics;
    QStringList dependencies; ///< As Asset::dependencies, but also known after a failure.
};

struct VITRINE_API FileFormat {
    QString name;
    QStringList extensions; ///< In lower case, with no dot.
};

/// Reads a local path or a `file:` or `qrc:` URL, by its extension. Safe on any thread; bad input never throws.
[[nodiscard]] VITRINE_API ImportResult importAsset(const QString &pathOrUrl, const ImportOptions &options = {});

/// All that importAsset() reads.
[[nodiscard]] VITRINE_API std::vector<FileFormat> importFormats();

} // namespace Vitrine

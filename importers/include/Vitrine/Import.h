#pragma once

#include <Vitrine/Asset.h>
#include <Vitrine/Files.h>

#include <functional>
#include <stop_token>

namespace Vitrine {

struct ImportOptions {
    std::stop_token stop;
    /// Gets a number from 0 to 1, on any thread.
    std::function<void(double)> progress;
    FileAccess fileAccess = FileAccess::Copy;
    /// Off, images keep only their encoded bytes, and broken ones go unnoticed.
    bool decodeImages = true;
};

struct ImportResult {
    std::optional<Asset> asset; ///< Empty if any diagnostic is an error, or the import was stopped.
    Diagnostics diagnostics;
    QStringList dependencies; ///< As Asset::dependencies, but also known after a failure.
};

struct FileFormat {
    QString name;
    QStringList extensions; ///< In lower case, with no dot.
};

/// Reads a local path or a `file:` or `qrc:` URL, by its extension. Safe on any thread; bad input never throws.
[[nodiscard]] ImportResult importAsset(const QString &pathOrUrl, const ImportOptions &options = {});

/// All that importAsset() reads.
[[nodiscard]] std::vector<FileFormat> importFormats();

} // namespace Vitrine

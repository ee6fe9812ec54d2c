#include <Vitrine/Import.h>

#include "Formats.h"
#include "Loaders.h"
#include "archive/ArchiveImporter.h"
#include "assimp/AssimpImporter.h"

namespace Vitrine {
namespace {

Asset importByExtension(ImportContext &context) {
    if (!archiveHolding(context.path()).isEmpty())
        return importArchive(context);
    const QString suffix = context.suffix();
    for (const auto &loader : registeredLoaders()) {
        if (loader->format().extensions.contains(suffix, Qt::CaseInsensitive))
            return readWithLoader(*loader, context, false);
    }
    for (const Importer &importer : builtInImporters()) {
        if (importer.format.extensions.contains(suffix.toLower()))
            return importer.read(context);
    }
    std::ignore = readFile(context.path(), FileAccess::Map); // That it is missing would be the better message.
    if (std::optional<Asset> asset = importByContent(context))
        return std::move(*asset);
    throw InputError{{context.path()},
                     suffix.isEmpty() ? QString("the file has no extension to tell its format")
                                      : QString("files of type .%1 are not supported").arg(suffix)};
}

} // namespace

ImportResult importAsset(const QString &pathOrUrl, const ImportOptions &options) {
    return ImportContext(toPath(pathOrUrl), options).run(importByExtension);
}

std::vector<FileFormat> importFormats() {
    std::vector<FileFormat> formats;
    for (const auto &loader : registeredLoaders())
        formats.push_back(loader->format());
    for (const Importer &importer : builtInImporters())
        formats.push_back(importer.format);
    return formats;
}

} // namespace Vitrine

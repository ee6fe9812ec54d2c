#include <Vitrine/Import.h>

#include "Formats.h"

#include <QFileInfo>

namespace Vitrine {
namespace {

Asset importByExtension(ImportContext &context) {
    const QFileInfo file(context.path());
    for (const Importer &importer : builtInImporters()) {
        if (importer.format.extensions.contains(file.suffix().toLower()))
            return importer.read(context);
    }
    std::ignore = readFile(context.path(), FileAccess::Map); // That it is missing would be the better message.
    throw InputError{{context.path()},
                     file.suffix().isEmpty() ? QString("the file has no extension to tell its format")
                                             : QString("files of type .%1 are not supported").arg(file.suffix())};
}

} // namespace

ImportResult importAsset(const QString &pathOrUrl, const ImportOptions &options) {
    return ImportContext(toPath(pathOrUrl), options).run(importByExtension);
}

std::vector<FileFormat> importFormats() {
    std::vector<FileFormat> formats;
    for (const Importer &importer : builtInImporters())
        formats.push_back(importer.format);
    return formats;
}

} // namespace Vitrine

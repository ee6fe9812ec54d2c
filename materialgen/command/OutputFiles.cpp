#include "OutputFiles.h"

#include <Vitrine/Files.h>

#include <QCoreApplication>
#include <QDir>

#include <filesystem>
#include <memory>

namespace Vitrine {
namespace {

bool needsWriting(const QString &path, const QByteArray &content, Overwrite overwrite) {
    if (!QFileInfo::exists(path))
        return true;
    const Bytes old = readFile(path);
    if (old.rawArray() == content)
        return false;
    if (overwrite == Overwrite::Nothing)
        throw InputError{{path}, "this file exists; --force replaces it"};
    if (overwrite == Overwrite::GeneratedFiles && !old.empty() &&
        !old.slice(0, 200).rawArray().contains(generatedBanner))
        throw InputError{{path}, "materialgen did not write this file; --force replaces it"};
    return true;
}

} // namespace

// Not writeFile(): it waits for the disk after each file, which takes far longer than generating them, and it cannot
// put off replacing the first until the last is written.
void writeOutputFiles(const QString &folder, const OutputFiles &files, Overwrite overwrite) {
    OutputFiles changed;
    for (const OutputFile &file : files) {
        if (const QString path = QDir::cleanPath(QDir(folder).filePath(file.path));
            needsWriting(path, file.content, overwrite))
            changed.push_back({path, file.content});
    }

    const auto removeDraft = [](QFile *draft) {
        draft->remove();
        delete draft;
    };
    std::vector<std::unique_ptr<QFile, decltype(removeDraft)>> drafts;
    const QString draftSuffix = QString(".%1.tmp").arg(QCoreApplication::applicationPid());
    for (const OutputFile &file : changed) {
        if (const QString parent = QFileInfo(file.path).path(); !QDir().mkpath(parent))
            throw InputError{{parent}, "cannot make this folder"};
        auto draft = std::make_unique<QFile>(file.path + draftSuffix);
        if (!draft->open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
            throw InputError{{file.path}, "cannot write the file: " + draft->errorString()};
        QFile &opened = *drafts.emplace_back(draft.release());
        if (opened.write(file.content) != file.content.size())
            throw InputError{{file.path}, "cannot write the file: " + opened.errorString()};
        opened.close();
    }
    for (size_t index = 0; index < changed.size(); ++index) {
        std::error_code error;
        std::filesystem::rename(drafts[index]->filesystemFileName(), QFile(changed[index].path).filesystemFileName(),
                                error);
        if (error)
            throw InputError{{changed[index].path},
                             "cannot write the file: " + QString::fromStdString(error.message())};
    }
}

} // namespace Vitrine

#include <Base/Writing.h>

#include <Vitrine/Diagnostic.h>

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace Vitrine::Writing {
namespace {

std::filesystem::path systemPath(const QString &path) {
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

std::unique_ptr<QFileDevice> deviceFor(const QString &path) {
    const QFileInfo target(path);
    if (target.exists() && !target.isFile())
        return std::make_unique<QFile>(path);
    std::error_code failure;
    std::filesystem::create_directories(systemPath(target.path()), failure);
    if (failure)
        throw InputError{{path}, "cannot write the file: " + QString::fromStdString(failure.message())};
    return std::make_unique<QSaveFile>(path);
}

} // namespace

void writeTogether(const std::vector<OutputFile> &files) {
    const auto fail = [](const QFileDevice &file) {
        throw InputError{{file.fileName()}, "cannot write the file: " + file.errorString()};
    };
    std::vector<std::unique_ptr<QFileDevice>> pending;
    for (const auto &[path, content] : files) {
        QFileDevice &file = *pending.emplace_back(deviceFor(path));
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            fail(file);
        // A write that is cut short has no reason: the next one has.
        for (qint64 done = 0; done < content.size();) {
            const qint64 written = file.write(content.constData() + done, content.size() - done);
            if (written <= 0)
                fail(file);
            done += written;
        }
    }
    for (const auto &file : pending) {
        if (auto *draft = qobject_cast<QSaveFile *>(file.get()); draft && !draft->commit())
            fail(*file);
    }
}

bool isAmong(const QString &path, const QStringList &others) {
    return QFileInfo::exists(path) && std::ranges::any_of(others, [&](const QString &other) {
               std::error_code missing;
               return std::filesystem::equivalent(systemPath(path), systemPath(other), missing);
           });
}

void refuseToOverwrite(const QString &path, const QStringList &sources) {
    if (isAmong(path, sources))
        throw InputError{{path}, "the model was read from this file, so it is not overwritten; choose another name"};
}

QByteArray makefileRule(const QString &target, const QStringList &prerequisites) {
    const auto escaped = [](const QString &path) {
        return QFileInfo(path).absoluteFilePath().replace('$', "$$").replace('#', "\\#").replace(' ', "\\ ");
    };
    QString rule = escaped(target) + ':';
    for (const QString &path : prerequisites)
        rule += " \\\n  " + escaped(path);
    return rule.toUtf8() + '\n';
}

} // namespace Vitrine::Writing

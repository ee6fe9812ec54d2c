#include "Desktop.h"

#include "LightingOptions.h"
#include "Wording.h"

#include <Asset/Usage.h>
#include <Base/Writing.h>
#include <Importers/ModelFiles.h>
#include <Vitrine/Import.h>

#include <QBuffer>
#include <QClipboard>
#include <QCollator>
#include <QDir>
#include <QGuiApplication>
#include <QImageWriter>
#include <QQuickWindow>

namespace Vitrine::Viewer {
namespace {

QStringList patternsOf(QStringList extensions) {
    for (QString &extension : extensions)
        extension.prepend("*.");
    return extensions;
}

QStringList modelPatterns() {
    QStringList patterns;
    for (const FileFormat &format : importFormats())
        patterns += patternsOf(format.extensions);
    return patterns;
}

} // namespace

QStringList Desktop::modelFilters() {
    return {tr("3D files (%1)").arg(modelPatterns().join(' ')), tr("All files (*)")};
}

QString Desktop::version() {
    return QCoreApplication::applicationVersion();
}

QVariantList Desktop::environments() {
    QVariantList list;
    for (const auto &[name, url] : App::builtInEnvironments().toStdMap())
        list.insert(url.isEmpty() ? 0 : list.size(), QVariantMap{{"name", spelledOut(name)}, {"url", url}});
    return list;
}

QVariantMap Desktop::modelsAt(const QVariantList &urls) {
    QStringList given;
    for (const QVariant &url : urls)
        given << (url.toUrl().isLocalFile() ? url.toUrl().toLocalFile() : url.toString());
    try {
        QStringList paths;
        for (const QString &path : withFoldersListed(given)) {
            const QStringList inner = modelsInArchive(path);
            paths << path << (inner.size() > 1 ? inner : QStringList());
        }
        return {{"paths", paths}, {"names", withoutSharedFolder(paths)}};
    } catch (const InputError &error) {
        return {{"problem", toText(error.diagnostic())}};
    }
}

QString Desktop::pathOf(const QUrl &url) {
    return toPath(url);
}

QUrl Desktop::urlOf(const QString &path) {
    return toUrl(toPath(path));
}

bool Desktop::exists(const QUrl &file) {
    return QFileInfo::exists(toPath(file));
}

QString Desktop::nameOf(const QUrl &url) {
    return url.fileName();
}

QUrl Desktop::folderOf(const QUrl &url) {
    QString folder = url.isLocalFile() ? QFileInfo(url.toLocalFile()).absolutePath() : QDir::currentPath();
    // The path may lead into an archive.
    while (!QFileInfo(folder).isDir() && QFileInfo(folder).path() != folder)
        folder = QFileInfo(folder).path();
    return QUrl::fromLocalFile(folder);
}

QUrl Desktop::neighbourOf(const QUrl &url, int step) {
    const QFileInfo file(toPath(url));
    QStringList names = file.dir().entryList(modelPatterns(), QDir::Files);
    if (!names.contains(file.fileName()))
        names << file.fileName();
    // The C locale cannot put "part2" before "part10".
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::sort(names.begin(), names.end(), collator);
    const qsizetype index = (names.indexOf(file.fileName()) + step % names.size() + names.size()) % names.size();
    return toUrl(file.dir().filePath(names[index]));
}

QVariantList Desktop::excerpt(const QString &path, int line) {
    constexpr int around = 2;
    constexpr int longestLine = 200;
    constexpr qint64 largestFile = 16 << 20;
    QFile file(path);
    QVariantList lines;
    if (line <= 0 || file.size() > largestFile || !file.open(QFile::ReadOnly))
        return lines;
    QTextStream text(&file);
    for (int number = 1; number <= line + around && !text.atEnd(); ++number) {
        const QString content = text.readLine();
        if (number >= line - around)
            lines << QVariantMap{{"number", number}, {"text", content.left(longestLine).replace('\t', "    ")}};
    }
    return lines;
}

QString Desktop::freeName(const QUrl &folder, const QUrl &model, const QString &ending) {
    const QString stem = QFileInfo(model.fileName()).completeBaseName() + ending.section('.', 0, -2);
    const QString suffix = '.' + ending.section('.', -1);
    QString name = stem + suffix;
    for (int number = 2; QDir(toPath(folder)).exists(name); ++number)
        name = stem + '-' + QString::number(number) + suffix;
    return name;
}

QUrl Desktop::fileIn(const QUrl &folder, const QString &name, const QString &ending) {
    return toUrl(QDir(toPath(folder))
                     .filePath(QFileInfo(name).suffix().isEmpty() ? name + '.' + ending.section('.', -1) : name));
}

QSize Desktop::pixelSizeOf(AssetView *view) {
    return (view->size() * view->window()->effectiveDevicePixelRatio()).toSize();
}

bool Desktop::isPartOfModel(AssetView *view, const QUrl &file) {
    return Writing::isAmong(toPath(file), sourceFilesOf(*view->asset()));
}

QString Desktop::saveScreenshot(AssetView *view, const QUrl &url, const QSize &size) {
    QBuffer buffer;
    QImageWriter writer(&buffer, QFileInfo(url.fileName()).suffix().toLower().toUtf8());
    if (!writer.write(view->capture(size)))
        return toText(Diagnostic{Severity::Error, {toPath(url)}, writer.errorString()});
    try {
        writeFile(toPath(url), buffer.data());
    } catch (const InputError &error) {
        return toText(error.diagnostic());
    }
    return {};
}

void Desktop::copyScreenshot(AssetView *view) {
    QGuiApplication::clipboard()->setImage(view->capture(pixelSizeOf(view)));
}

void Desktop::copyText(const QString &text) {
    QGuiApplication::clipboard()->setText(text);
}

} // namespace Vitrine::Viewer

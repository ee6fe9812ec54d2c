#include "ImportContext.h"

#include <Vitrine/ImageDecoding.h>
#include <Vitrine/Parallel.h>

#include <QFileInfo>

#include <atomic>

namespace Vitrine {
namespace {

/// The part of the progress that parsing gets; decoding images gets the rest.
constexpr double parsingShare = 0.5;

std::pair<qint64, QDateTime> stampOf(const QString &path) {
    const QFileInfo file(path);
    return {file.size(), file.lastModified()};
}

} // namespace

QStringList foldersOf(const QString &file) {
    const QFileInfo info(file);
    if (!info.isSymLink() || !info.exists())
        return {info.path()};
    return {info.path(), info.canonicalPath()};
}

QString notUtf8Hint(const QString &name) {
    return name.contains(QChar::ReplacementCharacter) ? "; its name is not UTF-8" : "";
}

QString ImportContext::suffix() const {
    const QFileInfo file(m_path);
    const auto isRead = [&](const FileFormat &format) {
        return format.extensions.contains(file.suffix(), Qt::CaseInsensitive);
    };
    return file.isSymLink() && file.exists() && std::ranges::none_of(importFormats(), isRead)
               ? QFileInfo(file.canonicalFilePath()).suffix()
               : file.suffix();
}

Bytes ImportContext::read(const QString &path) {
    dependOn(path);
    m_stamps.try_emplace(path, stampOf(path));
    return readFile(path, m_options.fileAccess);
}

/// Half of it may be old and half new, or it may no longer fit the other files.
void ImportContext::checkUnchanged() {
    for (const auto &[path, stamp] : m_stamps) {
        if (stampOf(path) != stamp)
            error({path}, "the file was changed while it was being read; try again");
    }
}

void ImportContext::dependOn(const QString &path) {
    if (!path.isEmpty() && path != m_path)
        m_dependencies << path;
}

Image ImportContext::readImage(const QString &path, const QString &reference, const Place &place) {
    Image image{QFileInfo(reference).fileName(), place, path};
    try {
        image.encoded = read(path);
        if (image.encoded.empty())
            warn(place, QString("the image \"%1\" is an empty file").arg(reference));
    } catch (const InputError &failure) {
        warn(place, QString("cannot read the image \"%1\": %2").arg(reference, failure.cause) + notUtf8Hint(reference));
    }
    return image;
}

void ImportContext::report(Diagnostic diagnostic) {
    const bool firstError = diagnostic.severity == Severity::Error && !m_failed;
    m_failed |= firstError;
    if (saturated() && !firstError)
        ++m_unlisted;
    else if (std::find(m_diagnostics.begin(), m_diagnostics.end(), diagnostic) == m_diagnostics.end())
        m_diagnostics.push_back(std::move(diagnostic));
}

void ImportContext::checkpoint(double fraction) const {
    advance(fraction * parsingShare);
}

void ImportContext::advance(double fraction) const {
    if (m_options.stop.stop_requested())
        throw ImportStopped();
    if (m_options.progress)
        m_options.progress(fraction);
}

void ImportContext::decodeImages(Asset &asset) {
    std::vector<Diagnostics> findings(asset.images.size());
    std::vector<bool> onlyFallback(asset.images.size());
    for (const Texture &texture : asset.textures) {
        if (texture.fallbackImage >= 0)
            onlyFallback[texture.fallbackImage] = true;
    }
    for (const Texture &texture : asset.textures) {
        if (texture.image >= 0)
            onlyFallback[texture.image] = false;
    }
    std::atomic<size_t> done = 0;
    parallelFor(asset.images.size(), [&](size_t index) {
        Image &image = asset.images[index];
        if (image.pixels.isNull() && !image.encoded.empty() && !onlyFallback[index])
            findings[index] = decodeImage(image, m_options.stop);
        advance(parsingShare + (1 - parsingShare) * double(++done) / double(asset.images.size()));
    });
    for (Diagnostics &diagnostics : findings) {
        for (Diagnostic &diagnostic : diagnostics)
            report(std::move(diagnostic));
    }
}

ImportResult ImportContext::run(const std::function<Asset(ImportContext &)> &importer) {
    std::optional<Asset> asset;
    try {
        checkpoint(0);
        asset = importer(*this);
        if (!m_failed && m_options.decodeImages)
            decodeImages(*asset);
        advance(1);
    } catch (const InputError &failure) {
        report(failure.diagnostic());
    } catch (const std::bad_alloc &) {
        error({m_path}, "there is not enough memory to read the file");
    } catch (const ImportStopped &) {
        return {};
    }
    checkUnchanged();
    if (m_unlisted > 0)
        m_diagnostics.push_back(
            {Severity::Warning, {m_path}, QString("%1 more problems are not listed").arg(m_unlisted)});
    m_dependencies.removeDuplicates();
    if (m_failed)
        return {std::nullopt, m_diagnostics, m_dependencies};
    asset->path = m_path;
    asset->dependencies = m_dependencies;
    return {std::move(asset), m_diagnostics, m_dependencies};
}

} // namespace Vitrine

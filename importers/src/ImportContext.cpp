#include "ImportContext.h"

#include <Vitrine/ImageDecoding.h>
#include <Vitrine/Parallel.h>

#include <QFileInfo>

#include <atomic>

namespace Vitrine {
namespace {

/// The part of the progress that parsing gets; decoding images gets the rest.
constexpr double parsingShare = 0.5;

} // namespace

Bytes ImportContext::read(const QString &path) {
    dependOn(path);
    return readFile(path, m_options.fileAccess);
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
        warn(place, QString("cannot read the image \"%1\": %2").arg(reference, failure.cause));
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
    std::atomic<size_t> done = 0;
    parallelFor(asset.images.size(), [&](size_t index) {
        Image &image = asset.images[index];
        if (image.pixels.isNull() && !image.encoded.empty())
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

#include "Commands.h"
#include "Materials.h"
#include "Photographer.h"
#include "StoredOptions.h"

#include <Base/Writing.h>
#include <Pipeline/PictureError.h>
#include <Pipeline/Structure.h>

namespace Vitrine::App {
namespace {

constexpr int exitDifferent = 1;
constexpr int exitTrouble = 2;
/// Of 255. Smaller differences come from rounding and dithering, and cannot be seen.
constexpr int defaultTolerance = 8;
constexpr double defaultThreshold = 0.1;

struct Difference {
    QImage picture; ///< The first picture, dim and grey, with what differs in red.
    double percent = 0;
};

Difference compare(const QImage &a, const QImage &b, int tolerance) {
    Difference difference{QImage(a.size(), QImage::Format_RGB32)};
    if (difference.picture.isNull())
        throw std::bad_alloc();
    qint64 count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            const int distance = std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                           std::abs(qBlue(p) - qBlue(q)), std::abs(qAlpha(p) - qAlpha(q))});
            const int grey = qGray(p) / 3;
            count += distance > tolerance;
            difference.picture.setPixel(
                x, y, distance > tolerance ? qRgb(std::min(160 + distance, 255), 32, 32) : qRgb(grey, grey, grey));
        }
    }
    difference.percent = 100.0 * double(count) / a.width() / a.height();
    return difference;
}

int diff(const CommandLine &line) {
    const QStringList files = line.files(2, 2);
    const double threshold = line.number("threshold", 0, 100).value_or(defaultThreshold);
    const int tolerance = line.integer("tolerance", 0, 255).value_or(defaultTolerance);
    const Shot shot(line);
    const auto application = startGraphics(line, Window::None);
    if (line.has("output"))
        checkPicturePath(line.text("output"));

    QThreadPool importPool;
    std::array imports{importAhead(importPool, files[0], shot), importAhead(importPool, files[1], shot)};
    Photographer photographer(shot);
    bool readable = report(loadMaterials(line));
    std::array<std::shared_ptr<const Asset>, 2> assets;
    Bounds bounds;
    for (size_t i = 0; i < assets.size(); ++i) {
        ImportResult result = imports[i].get();
        readable &= report(result.diagnostics);
        if (!result.asset)
            continue;
        assets[i] = std::make_shared<const Asset>(std::move(*result.asset));
        const Pose pose = shot.pose(*assets[i], shot.time);
        bounds.add(sceneBounds(*assets[i], pose, WorldState(*assets[i], pose)));
    }
    if (!readable || !photographer.show(assets[0]))
        return exitTrouble;
    const Viewpoint view = photographer.viewpoint(bounds);
    const QImage first = photographer.take(view);
    const QStringList sources = photographer.sources();
    if (!photographer.show(assets[1]))
        return exitTrouble;
    const QImage second = photographer.take(view);
    const Difference difference = compare(first, second, tolerance);
    if (line.has("output")) {
        Writing::refuseToOverwrite(line.text("output"), sources + photographer.sources());
        savePicture(difference.picture, line.text("output"));
    }

    const bool printsFigures = line.has("figures") || line.has("structure");
    if (difference.percent > threshold || printsFigures)
        print(QString("%1 and %2 differ in %3% of the pixels; the threshold is %4%")
                  .arg(files[0], files[1], QString::number(difference.percent, 'g', 3), QString::number(threshold)));
    if (printsFigures) {
        const QRgb background = qPremultiply(shot.look.background.rgba());
        print(QString("the error over the model is %1 of 255")
                  .arg(Pipeline::BlurredPicture(first).error(Pipeline::BlurredPicture(second), background), 0, 'f', 2));
    }
    const QStringList changes =
        line.has("structure") ? Pipeline::structuralDifferences(*assets[0], *assets[1]) : QStringList();
    if (line.has("structure"))
        print(changes.isEmpty() ? "the structure is the same" : changes.join('\n'));
    exitAtOnce(difference.percent > threshold || !changes.isEmpty() ? exitDifferent : exitDone);
}

} // namespace

int runDiff(const QStringList &arguments) {
    troubleStatus = exitTrouble;
    const CommandLine line = readShotLine(
        "vitrine diff A B [-o OUT.png] [OPTION...]\n\n"
        "Draws both files from one camera. The exit status is 0 if they look alike, 1 if not, and 2 for trouble.",
        QList<QCommandLineOption>{
            {{"o", "output"}, "write the difference", "OUT.png"},
            {"threshold", "how many pixels may differ; default 0.1", "PERCENT"},
            {"tolerance", "how far, of 255, a channel may be off in a pixel that is alike; default 8", "N"},
            {"figures", "print how far the pictures differ, even if they are alike"},
            {"structure", "also compare counts, names and clips, and print the figures"},
            apiOption(),
        },
        arguments);
    return diff(line);
}

} // namespace Vitrine::App

#include "Commands.h"
#include "Film.h"
#include "Materials.h"
#include "Photographer.h"

#include <Base/Writing.h>
#include <Vitrine/LargeMemory.h>

#include <QDir>
#include <QDirIterator>
#include <QSet>

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace Vitrine::App {
namespace {

constexpr int maxFrames = 100'000;
constexpr double turntableFps = 25;

/// How many pictures one file gives, and of what kind.
struct Sequence {
    std::optional<int> turntable;
    std::optional<double> fps;
    QByteArray format; ///< Empty for that of the name.
};

/// `a.png` for `a.glb`; `a.obj.png`, then `a.obj-2.png`, where that name is taken or is an input's texture.
QString outputName(const QString &file, const QDir &folder, QSet<QString> &taken) {
    const QFileInfo input(toPath(file));
    QString path = folder.filePath(input.completeBaseName() + ".png");
    for (int attempt = 1; taken.contains(QFileInfo(path).absoluteFilePath()); ++attempt)
        path = folder.filePath(input.fileName() + (attempt > 1 ? QString("-%1").arg(attempt) : QString()) + ".png");
    taken << QFileInfo(path).absoluteFilePath();
    return path;
}

/// Each folder gives way to the models in it and below it, by name. Archives and materials on their own are not taken.
QStringList withFoldersListed(const QStringList &names) {
    QStringList patterns;
    for (const FileFormat &format : importFormats()) {
        for (const QString &extension : format.extensions) {
            if (extension != "zip" && extension != "omat" && extension != "xml")
                patterns << "*." + extension;
        }
    }
    QStringList files;
    for (const QString &name : names) {
        if (!QFileInfo(name).isDir()) {
            files << name;
            continue;
        }
        QStringList found;
        for (QDirIterator entry(name, patterns, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();)
            found << entry.next();
        if (found.isEmpty())
            throw InputError{{name}, "the folder holds no model"};
        found.sort();
        files << found;
    }
    return files;
}

QString frameName(const QString &path, int frame) {
    const QString type = QFileInfo(path).suffix();
    const QString suffix = type.isEmpty() ? type : '.' + type;
    return path.chopped(suffix.size()) + QString("-%1").arg(frame, 4, 10, QChar('0')) + suffix;
}

/// The bounds that hold the model however it is turned about its upright axis.
Bounds swept(const Bounds &bounds) {
    if (bounds.empty())
        return bounds;
    const glm::dvec3 half = (bounds.max - bounds.min) / 2.0;
    const double reach = std::hypot(half.x, half.z);
    return {bounds.center() - glm::dvec3(reach, half.y, reach), bounds.center() + glm::dvec3(reach, half.y, reach)};
}

void renderFrames(Photographer &photographer, const Shot &shot, const Sequence &sequence, const QString &output) {
    const std::shared_ptr<const Asset> asset = photographer.entity().asset();
    const Animation *clip = sequence.fps ? shot.animationOf(*asset) : nullptr;
    const double wanted = sequence.turntable ? *sequence.turntable
                                             : std::floor((clip->duration() - shot.time) * *sequence.fps + 1e-4) + 1;
    if (wanted > maxFrames)
        throw InputError{{asset->path}, QString("the animation has more than the limit of %1 frames").arg(maxFrames)};
    const int count = int(std::max(wanted, 1.0));
    const bool isFilm = sequence.format.isEmpty() && Film::isFilm(output);
    const QStringList sources = photographer.sources();
    for (int frame = 0; frame < (isFilm ? 1 : count); ++frame)
        Writing::refuseToOverwrite(isFilm ? output : frameName(output, frame), sources);
    std::optional<Film> film;
    if (isFilm)
        film.emplace(output, shot.size, sequence.fps.value_or(turntableFps));
    const auto poseAt = [&](int frame) {
        return shot.pose(*asset, shot.time + (clip ? std::min(frame / *sequence.fps, 1e9) : 0));
    };

    // One framing for all frames, or the model would seem to stand still.
    constexpr int boundsSamples = 32;
    Bounds bounds = photographer.entity().bounds();
    for (int i = 1; clip && i <= boundsSamples; ++i) {
        const Pose pose = poseAt((count - 1) * i / boundsSamples);
        bounds.add(sceneBounds(*asset, pose, WorldState(*asset, pose)));
    }
    const glm::dvec3 pivot = shot.target.value_or(bounds.center());

    const auto turnAt = [&](int frame) {
        return glm::angleAxis(sequence.turntable ? glm::two_pi<double>() * frame / count : 0, glm::dvec3(0, 1, 0));
    };
    std::optional<Viewpoint> framed;
    if (shot.frames) {
        // The model turns the other way, and the camera stands still.
        std::vector<Pose> poses;
        for (int i = 0, samples = std::min(count, boundsSamples); i < samples; ++i) {
            const int frame = i * count / samples;
            Pose &pose = poses.emplace_back(poseAt(frame));
            const glm::dmat4 toPivot = glm::translate(glm::dmat4(1), pivot);
            pose.root = toPivot * glm::mat4_cast(glm::inverse(turnAt(frame))) * glm::inverse(toPivot) * pose.root;
        }
        framed = photographer.viewpoint(bounds, poses);
    }
    for (int frame = 0; frame < count; ++frame) {
        if (clip) {
            photographer.entity().setPose(poseAt(frame));
            photographer.entity().setShaderTime(shot.time + frame / *sequence.fps);
        }
        Viewpoint view = framed ? *framed : photographer.viewpoint(sequence.turntable ? swept(bounds) : bounds);
        if (sequence.turntable) {
            const glm::dquat turn = turnAt(frame);
            view.position = pivot + turn * (view.position - pivot);
            view.rotation = turn * view.rotation;
        }
        if (film)
            film->add(photographer.take(view));
        else
            savePicture(photographer.take(view), frameName(output, frame), sequence.format);
    }
    if (film)
        film->finish();
}

bool renderFile(Photographer &photographer, const Shot &shot, const Sequence &sequence, ImportResult result,
                const QString &output) {
    try {
        if (!photographer.show(std::move(result)))
            return false;
        if (sequence.turntable || sequence.fps) {
            renderFrames(photographer, shot, sequence, output);
        } else {
            Writing::refuseToOverwrite(output, photographer.sources());
            savePicture(photographer.take(photographer.viewpoint()), output, sequence.format);
        }
        return true;
    } catch (const InputError &error) {
        return report({error.diagnostic()});
    }
}

} // namespace

int runRender(const QStringList &arguments) {
    const CommandLine line(
        "vitrine render FILE -o OUT.png [OPTION...]\n"
        "       vitrine render FILE|FOLDER... --out-dir DIR [OPTION...]",
        QList<QCommandLineOption>{
            {{"o", "output"}, "the picture to write; for frames also a .gif, .mp4 or .webm", "OUT.png"},
            {"out-dir", "write a picture of each file there, and go on past a bad one", "DIR"},
            {"format", "png, jpg or another image type, whatever -o ends in", "TYPE"},
            {"turntable", "write one turn about the model as OUT-0000.png and on", "FRAMES"},
            {"fps", "write the animation as numbered frames, at this rate", "N"},
        } + Shot::options(),
        arguments);
    const bool batch = line.has("out-dir");
    const QStringList files = batch ? withFoldersListed(line.files(1)) : line.files(1);
    if (line.has("output") == batch)
        throw UsageError{"give either -o OUT.png or --out-dir DIR"};
    if (!batch && files.size() > 1)
        throw UsageError{"-o takes one file; give --out-dir DIR for many"};
    const Sequence sequence{line.integer("turntable", 1, maxFrames), line.number("fps", 0.001, 10'000),
                            line.text("format").toLower().toUtf8()};
    if (batch && line.has("format"))
        throw UsageError{"--format goes with -o; --out-dir writes PNG files"};
    Shot shot(line);
    if (sequence.fps && !shot.animation)
        shot.animation = "0";

    willFillHeap();
    const auto application = startGraphics(line, Window::None);
    if (line.has("format") && !isPictureFormat(sequence.format))
        line.reject("format", "png, jpg or another image type");
    const bool isFilm = !line.has("format") && Film::isFilm(line.text("output"));
    if (isFilm && !sequence.turntable && !sequence.fps)
        throw UsageError{"a film needs --turntable or --fps"};
    if (!batch && !line.has("format") && !isFilm)
        checkPicturePath(line.text("output"));
    QThreadPool importPool;
    std::future<ImportResult> next = importAhead(importPool, files.first());
    Photographer photographer(shot);
    if (!report(loadMaterials(line)))
        exitAtOnce(exitBadInput);

    QSet<QString> taken;
    bool allDone = true;
    for (qsizetype i = 0; i < files.size(); ++i) {
        ImportResult result = next.get();
        if (i + 1 < files.size())
            next = importAhead(importPool, files[i + 1]);
        for (const QString &dependency : std::as_const(result.dependencies))
            taken << QFileInfo(dependency).absoluteFilePath();
        const QString output = batch ? outputName(files[i], line.text("out-dir"), taken) : line.text("output");
        const bool done = renderFile(photographer, shot, sequence, std::move(result), output);
        if (batch)
            print(QString("[%1/%2] ").arg(i + 1).arg(files.size()) + files[i] + (done ? " -> " + output : " failed"));
        allDone &= done;
    }
    exitAtOnce(allDone ? exitDone : exitBadInput);
}

} // namespace Vitrine::App

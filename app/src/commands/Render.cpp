#include "Commands.h"
#include "ContactSheet.h"
#include "Film.h"
#include "Materials.h"
#include "Sequence.h"
#include "StoredOptions.h"

#include <Base/Writing.h>
#include <Importers/ModelFiles.h>
#include <Vitrine/LargeMemory.h>

#include <QDir>
#include <QSet>

namespace Vitrine::App {
namespace {

constexpr double turntableFps = 25;
constexpr QSize sheetCell(480, 360);

/// `a.png` for `a.glb`; `a.obj.png`, then `a.obj-2.png`, where that name is taken or is an input's texture.
QString outputName(const QString &file, const QDir &folder, QSet<QString> &taken) {
    const QFileInfo input(toPath(file));
    QString path = folder.filePath(input.completeBaseName() + ".png");
    for (int attempt = 1; taken.contains(QFileInfo(path).absoluteFilePath()); ++attempt)
        path = folder.filePath(input.fileName() + (attempt > 1 ? QString("-%1").arg(attempt) : QString()) + ".png");
    taken << QFileInfo(path).absoluteFilePath();
    return path;
}

QString frameName(const QString &path, int frame) {
    const QString type = QFileInfo(path).suffix();
    const QString suffix = type.isEmpty() ? type : '.' + type;
    return path.chopped(suffix.size()) + QString("-%1").arg(frame, 4, 10, QChar('0')) + suffix;
}

/// What the command writes.
struct Outputs {
    Sequence sequence;
    QByteArray format; ///< Empty for that of the name.
    QString path;
    bool isBatch;
    bool isSheet;
    bool isFilm;

    explicit Outputs(const CommandLine &line)
        : sequence{line.integer("turntable", 1, Sequence::maxFrames), line.number("fps", 0.001, 10'000)},
          format(line.text("format").toLower().toUtf8()), path(line.text("output")), isBatch(line.has("out-dir")),
          isSheet(line.has("sheet")), isFilm(!line.has("format") && !isSheet && Film::isFilm(path)) {
        if (isSheet && (isBatch || !line.has("output")))
            throw UsageError{"--sheet writes one picture, which -o OUT.png names"};
        if (line.has("output") == isBatch)
            throw UsageError{"give either -o OUT.png or --out-dir DIR"};
        if (isBatch && line.has("format"))
            throw UsageError{"--format goes with -o; --out-dir writes PNG files"};
        if (isFilm && !sequence.isWanted())
            throw UsageError{"a film needs --turntable or --fps"};
    }
};

void writePictures(Photographer &photographer, const Shot &shot, const Outputs &outputs, const QString &path) {
    const QStringList sources = photographer.sources();
    if (!outputs.sequence.isWanted()) {
        Writing::refuseToOverwrite(path, sources);
        savePicture(photographer.take(photographer.viewpoint()), path, outputs.format);
    } else if (outputs.isFilm) {
        Writing::refuseToOverwrite(path, sources);
        Film film(path, shot.size, outputs.sequence.fps.value_or(turntableFps));
        outputs.sequence.shoot(photographer, shot, [&](int /*frame*/, const QImage &picture) { film.add(picture); });
        film.finish();
    } else {
        for (int frame = outputs.sequence.frameCount(*photographer.entity().asset(), shot); frame-- > 0;)
            Writing::refuseToOverwrite(frameName(path, frame), sources);
        outputs.sequence.shoot(photographer, shot, [&](int frame, const QImage &picture) {
            savePicture(picture, frameName(path, frame), outputs.format);
        });
    }
}

/// Its frames, or else the view that the options give and five sides.
QImage sheetOfOneModel(Photographer &photographer, Shot &shot, const Sequence &sequence) {
    const Asset &asset = *photographer.entity().asset();
    if (sequence.isWanted()) {
        ContactSheet sheet(sequence.frameCount(asset, shot), shot.size);
        sequence.shoot(photographer, shot,
                       [&](int frame, const QImage &picture) { sheet.add(picture, sequence.labelOf(frame, shot)); });
        return sheet.picture();
    }
    const std::array sides{std::pair("Front", angleOf(0, 0)), std::pair("Right", angleOf(90, 0)),
                           std::pair("Top", angleOf(0, 90)), std::pair("Back", angleOf(180, 0)),
                           std::pair("Left", angleOf(-90, 0))};
    ContactSheet sheet(1 + std::ssize(sides), shot.size);
    sheet.add(photographer.take(photographer.viewpoint()), QFileInfo(asset.path).fileName());
    shot.camera.reset();
    shot.position = shot.target = std::nullopt;
    shot.frames = true;
    for (const auto &[name, angle] : sides) {
        shot.angle = angle;
        sheet.add(photographer.take(photographer.viewpoint()), name);
    }
    return sheet.picture();
}

CommandLine readRenderLine(const QStringList &arguments) {
    return readShotLine("vitrine render FILE -o OUT.png [OPTION...]\n"
                        "       vitrine render FILE|FOLDER... --out-dir DIR [OPTION...]\n"
                        "       vitrine render FILE|FOLDER... --sheet -o OUT.png [OPTION...]",
                        {{{"o", "output"}, "the picture to write; for frames also a .gif, .mp4 or .webm", "OUT.png"},
                         {"out-dir", "write a picture of each file there, and go on past a bad one", "DIR"},
                         {"sheet", "write one labelled sheet of the files, or of one file's frames or sides"},
                         {"format", "png, jpg or another image type, whatever -o ends in", "TYPE"},
                         {"turntable", "write one turn about the model as OUT-0000.png and on", "FRAMES"},
                         {"fps", "write the animation as numbered frames, at this rate", "N"},
                         apiOption()},
                        arguments);
}

Shot readRenderShot(const CommandLine &line, const Outputs &outputs) {
    Shot shot(line);
    if (outputs.sequence.fps && !shot.animation)
        shot.animation = "0";
    if (outputs.isSheet && !line.has("size"))
        shot.size = sheetCell;
    if (outputs.isSheet && choosesNoCamera(line) && !std::exchange(shot.frames, true))
        shot.angle = angleOf(Staging::usualAzimuth, Staging::usualElevation);
    return shot;
}

} // namespace

int runRender(const QStringList &arguments) {
    const CommandLine line = readRenderLine(arguments);
    const QStringList names = line.files(1);
    const Outputs outputs(line);
    const QStringList files = outputs.isBatch || outputs.isSheet ? withFoldersListed(names) : names;
    if (files.size() > 1 && !outputs.isBatch && !outputs.isSheet)
        throw UsageError{"-o takes one file; give --out-dir DIR for many"};
    if (files.size() > 1 && outputs.isSheet && outputs.sequence.isWanted())
        throw UsageError{"a sheet has either several files or the frames of one"};
    Shot shot = readRenderShot(line, outputs);
    std::optional<ContactSheet> sheet;
    if (outputs.isSheet && files.size() > 1)
        sheet.emplace(files.size(), shot.size);

    willFillHeap();
    const auto application = startGraphics(line, Window::None);
    if (line.has("format") && !isPictureFormat(outputs.format))
        line.reject("format", "png, jpg or another image type");
    if (!outputs.isBatch && !line.has("format") && !outputs.isFilm)
        checkPicturePath(outputs.path);
    QThreadPool importPool;
    std::future<ImportResult> next = importAhead(importPool, files.first(), shot);
    Photographer photographer(shot);
    if (!report(loadMaterials(line)))
        exitAtOnce(exitBadInput);

    const QStringList labels = withoutSharedFolder(files);
    QSet<QString> taken;
    bool allDone = true;
    for (qsizetype i = 0; i < files.size(); ++i) {
        ImportResult result = next.get();
        if (i + 1 < files.size())
            next = importAhead(importPool, files[i + 1], shot);
        for (const QString &dependency : std::as_const(result.dependencies))
            taken << QFileInfo(dependency).absoluteFilePath();
        if (outputs.isSheet)
            Writing::refuseToOverwrite(outputs.path,
                                       result.dependencies + QStringList{files[i], toPath(shot.look.environment)});
        const QString path = outputs.isBatch ? outputName(files[i], line.text("out-dir"), taken) : outputs.path;
        bool done = false;
        try {
            done = photographer.show(std::move(result));
            if (done && sheet)
                sheet->add(photographer.take(photographer.viewpoint()), labels[i]);
            else if (done && outputs.isSheet)
                savePicture(sheetOfOneModel(photographer, shot, outputs.sequence), path, outputs.format);
            else if (done)
                writePictures(photographer, shot, outputs, path);
        } catch (const InputError &error) {
            done = report({error.diagnostic()});
        }
        if (sheet && !done)
            sheet->add({}, labels[i] + " (failed)");
        if (outputs.isBatch || sheet)
            print(QString("[%1/%2] ").arg(i + 1).arg(files.size()) + files[i] + (done ? " -> " + path : " failed"));
        allDone &= done;
    }
    if (sheet)
        savePicture(sheet->picture(), outputs.path, outputs.format);
    exitAtOnce(allDone ? exitDone : exitBadInput);
}

} // namespace Vitrine::App

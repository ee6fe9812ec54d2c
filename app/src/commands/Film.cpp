#include "Film.h"

#include <Vitrine/Files.h>

#include <QFileInfo>

namespace Vitrine::App {
namespace {

/// ffmpeg's options for each kind of file.
const std::map<QString, QString> encodings{
    {"gif", "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse"},
    // Players need sides that are even, and H.264 has no alpha.
    {"mp4", "-vf premultiply=inplace=1,crop=trunc(iw/2)*2:trunc(ih/2)*2 -pix_fmt yuv420p -crf 18 -movflags +faststart"},
    {"webm", "-c:v libvpx-vp9 -pix_fmt yuva420p -b:v 0 -crf 24"},
};

QString kindOfFilm(const QString &path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace

bool Film::isFilm(const QString &path) {
    return encodings.contains(kindOfFilm(path));
}

Film::Film(QString path, const QSize &size, double framesPerSecond)
    : m_path(std::move(path)), m_draft(m_folder.filePath("film." + kindOfFilm(m_path))) {
    if (!m_folder.isValid())
        throw InputError{{m_path}, "cannot make a temporary folder: " + m_folder.errorString()};
    const QString input = QString("-v error -f rawvideo -pix_fmt rgba -s %1x%2 -framerate %3 -i - ")
                              .arg(size.width())
                              .arg(size.height())
                              .arg(framesPerSecond);
    m_ffmpeg.start("ffmpeg", (input + encodings.at(kindOfFilm(m_path))).split(' ') << m_draft);
    if (!m_ffmpeg.waitForStarted(-1))
        throw InputError{{m_path}, "a film needs the program ffmpeg, which is not installed or not on the PATH"};
}

Film::~Film() {
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished(-1);
}

void Film::fail() {
    m_ffmpeg.closeWriteChannel();
    m_ffmpeg.waitForFinished(-1);
    throw InputError{{m_path}, "ffmpeg has failed: " + QString::fromUtf8(m_ffmpeg.readAllStandardError()).simplified()};
}

void Film::add(const QImage &frame) {
    const QImage pixels = frame.convertToFormat(QImage::Format_RGBA8888);
    m_ffmpeg.write(reinterpret_cast<const char *>(pixels.constBits()), pixels.sizeInBytes());
    while (m_ffmpeg.bytesToWrite() > 0) {
        if (!m_ffmpeg.waitForBytesWritten(-1))
            fail();
    }
    if (m_ffmpeg.state() != QProcess::Running)
        fail();
}

void Film::finish() {
    m_ffmpeg.closeWriteChannel();
    m_ffmpeg.waitForFinished(-1);
    if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0)
        fail();
    writeFile(m_path, readFile(m_draft).rawArray());
}

} // namespace Vitrine::App

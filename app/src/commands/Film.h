#pragma once

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace Vitrine::App {

/// Has the program ffmpeg make one file of frames. Calls throw InputError.
class Film {
public:
    /// Whether the name ends as a film's does.
    [[nodiscard]] static bool isFilm(const QString &path);

    Film(QString path, const QSize &size, double framesPerSecond);
    ~Film();
    Q_DISABLE_COPY_MOVE(Film)

    void add(const QImage &frame);
    /// Only this writes the file.
    void finish();

private:
    [[noreturn]] void fail();

    QString m_path;
    QTemporaryDir m_folder;
    QString m_draft;
    QProcess m_ffmpeg;
};

} // namespace Vitrine::App

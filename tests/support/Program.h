#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace Vitrine::Test {

struct Run {
    int status = -1;
    QString out;
    QString err;
    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// The arguments go through a shell. `before` is shell code that sets limits or variables.
inline Run runProgram(const QString &program, const QString &folder, const QString &arguments,
                      const QString &before = {}) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start("sh", {"-c", before + " exec \"$0\" " + arguments, program});
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace Vitrine::Test

#pragma once

#include "Pixels.h"
#include "Program.h"
#include "Scratch.h"

#include <QDir>

namespace Vitrine::Test {

/// Runs the program as a user does, in a folder that has support/stage.gltf.
class CommandCase : public QObject {
protected:
    void makeFolder() {
        QFile stage("../../support/stage.gltf");
        QVERIFY(stage.open(QIODevice::ReadOnly));
        m_stage = stage.readAll();
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("stage.gltf", m_stage);
        m_scratch->write("broken.gltf", QByteArray("{\n  oops\n}"));
    }
    [[nodiscard]] Run run(const QString &arguments, const QString &before = {}) const {
        return runProgram(VITRINE_PROGRAM, m_scratch->path(), arguments, before);
    }
    /// It is 80 by 40, so the squares are at (30, 20) and (50, 20).
    [[nodiscard]] QImage render(const QString &options) const {
        const Run result = run("render stage.gltf -o out.png --size 80x40 --tone-mapping none " + options);
        return result.status == 0 && result.err.isEmpty() ? picture("out.png") : QImage();
    }
    [[nodiscard]] QImage picture(const QString &name) const { return QImage(m_scratch->path(name)); }
    [[nodiscard]] QStringList files(const QString &folder = {}) const {
        return QDir(m_scratch->path(folder)).entryList(QDir::Files);
    }

    std::unique_ptr<Scratch> m_scratch;
    QByteArray m_stage;
};

} // namespace Vitrine::Test

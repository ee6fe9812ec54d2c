#pragma once

#include <QImage>
#include <QTemporaryDir>

namespace Vitrine::Test {

/// A temporary folder for a test's input files.
class Scratch {
public:
    [[nodiscard]] QString path(const QString &name = {}) const;
    /// Both return the path of the file, and make its folder.
    QString write(const QString &name, const QByteArray &content) const;
    QString write(const QString &name, const QImage &image) const;
    /// The text with this folder's path taken out, for comparing messages.
    [[nodiscard]] QString relative(QString text) const;

private:
    QTemporaryDir m_folder;
};

} // namespace Vitrine::Test

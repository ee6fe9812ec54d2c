#pragma once

#include <QImage>

namespace Vitrine::App {

/// Throws UsageError unless Qt can write an image with this extension.
void checkPicturePath(const QString &path);
/// Throws InputError.
void savePicture(const QImage &picture, const QString &path, const QByteArray &format = {});
[[nodiscard]] bool isPictureFormat(const QByteArray &format);

} // namespace Vitrine::App

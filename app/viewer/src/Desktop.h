#pragma once

#include <Vitrine/AssetView.h>

namespace Vitrine::Viewer {

/// What the window needs of files and of the clipboard.
class Desktop : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QStringList modelFilters READ modelFilters CONSTANT)
    Q_PROPERTY(QString version READ version CONSTANT)

public:
    using QObject::QObject;

    [[nodiscard]] static QStringList modelFilters();
    [[nodiscard]] static QString version();

    Q_INVOKABLE static QString pathOf(const QUrl &url);
    Q_INVOKABLE static QUrl urlOf(const QString &path);
    Q_INVOKABLE static QString nameOf(const QUrl &url);
    Q_INVOKABLE static bool exists(const QUrl &file);
    /// The working folder for a file that is not on disk.
    Q_INVOKABLE static QUrl folderOf(const QUrl &url);
    /// The model that comes `step` places after this one in its folder, by name and going round.
    Q_INVOKABLE static QUrl neighbourOf(const QUrl &url, int step);
    /// The lines around one of a text file, as objects with `number` and `text`.
    Q_INVOKABLE static QVariantList excerpt(const QString &path, int line);

    /// The model's name as that of a PNG, with a number if the folder has such a file.
    Q_INVOKABLE static QString freePictureName(const QUrl &folder, const QUrl &model);
    /// A name with no extension becomes that of a PNG.
    Q_INVOKABLE static QUrl pictureIn(const QUrl &folder, const QString &name);
    Q_INVOKABLE static QSize pixelSizeOf(Vitrine::AssetView *view);
    /// Whether the model was read from the file.
    Q_INVOKABLE static bool isPartOfModel(Vitrine::AssetView *view, const QUrl &file);
    /// Returns what went wrong, or nothing.
    Q_INVOKABLE static QString saveScreenshot(Vitrine::AssetView *view, const QUrl &url, const QSize &size);
    Q_INVOKABLE static void copyScreenshot(Vitrine::AssetView *view);
    Q_INVOKABLE static void copyRenderCommand(Vitrine::AssetView *view, const QStringList &materialFolders);
    Q_INVOKABLE static void copyText(const QString &text);
};

} // namespace Vitrine::Viewer

#pragma once

#include <Vitrine/AssetView.h>

namespace Vitrine::Viewer {

/// What the window needs of files and of the clipboard.
class Desktop : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QStringList modelFilters READ modelFilters CONSTANT)
    /// The built-in ones, as objects with `name` and `url`. The default is the first.
    Q_PROPERTY(QVariantList environments READ environments CONSTANT)
    Q_PROPERTY(QString version READ version CONSTANT)

public:
    using QObject::QObject;

    [[nodiscard]] static QStringList modelFilters();
    [[nodiscard]] static QString version();
    [[nodiscard]] static QVariantList environments();

    Q_INVOKABLE static QString pathOf(const QUrl &url);
    Q_INVOKABLE static QUrl urlOf(const QString &path);
    Q_INVOKABLE static QString nameOf(const QUrl &url);
    Q_INVOKABLE static bool exists(const QUrl &file);
    /// The working folder for a file that is not on disk.
    Q_INVOKABLE static QUrl folderOf(const QUrl &url);
    /// The model that comes `step` places after this one in its folder, by name and going round.
    Q_INVOKABLE static QUrl neighbourOf(const QUrl &url, int step);
    /// The models among files and in folders, and the further ones of an archive: an object with their `paths` and
    /// short `names`, or with a `problem`.
    Q_INVOKABLE static QVariantMap modelsAt(const QVariantList &urls);
    /// The lines around one of a text file, as objects with `number` and `text`.
    Q_INVOKABLE static QVariantList excerpt(const QString &path, int line);

    /// The model's name with another ending, and with a number if the folder has such a file.
    Q_INVOKABLE static QString freeName(const QUrl &folder, const QUrl &model, const QString &ending);
    /// A name with no extension gets that of `ending`.
    Q_INVOKABLE static QUrl fileIn(const QUrl &folder, const QString &name, const QString &ending);
    Q_INVOKABLE static QSize pixelSizeOf(Vitrine::AssetView *view);
    /// Whether the model was read from the file.
    Q_INVOKABLE static bool isPartOfModel(Vitrine::AssetView *view, const QUrl &file);
    /// Returns what went wrong, or nothing.
    Q_INVOKABLE static QString saveScreenshot(Vitrine::AssetView *view, const QUrl &url, const QSize &size);
    Q_INVOKABLE static void copyScreenshot(Vitrine::AssetView *view);
    Q_INVOKABLE static void copyText(const QString &text);
};

} // namespace Vitrine::Viewer

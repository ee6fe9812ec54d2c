#include "Pixels.h"
#include "Program.h"
#include "Scratch.h"
#include "Zip.h"

#include <Vitrine/Initialize.h>
#include <Vitrine/Viewer.h>

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QSaveFile>
#include <QSettings>
#include <QtQuickTest>

#include <set>

/// What the tests cannot do from QML: open the program's window, read its pixels, and touch files.
class Probe : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE QObject *openWindow(const QStringList &names, const QStringList &materialFolders) {
        QList<QUrl> files;
        for (const QString &name : names)
            files << url(name);
        m_engine = std::make_unique<QQmlApplicationEngine>();
        m_window = Vitrine::Viewer::openWindow(*m_engine, {files, materialFolders, VITRINE_PROGRAM});
        QQmlEngine::setObjectOwnership(m_window, QQmlEngine::CppOwnership);
        return m_window;
    }
    Q_INVOKABLE void closeWindow() { m_engine.reset(); }
    /// An empty folder, and no settings.
    Q_INVOKABLE void reset() {
        m_scratch = std::make_unique<Vitrine::Test::Scratch>();
        QSettings().clear();
    }

    /// A visible item, by the objectName of each item on the way to it.
    Q_INVOKABLE QQuickItem *find(const QStringList &names) const {
        QQuickItem *item = m_window->contentItem();
        for (const QString &name : names)
            item = item ? below(item, name) : nullptr;
        if (item)
            QQmlEngine::setObjectOwnership(item, QQmlEngine::CppOwnership);
        return item;
    }
    Q_INVOKABLE QString pixel(QQuickItem *item, const QPointF &point) const {
        return m_window->grabWindow()
            .pixelColor((item->mapToScene(point) * m_window->devicePixelRatio()).toPoint())
            .name();
    }
    Q_INVOKABLE void layOut() const { m_window->grabWindow(); }
    Q_INVOKABLE QSize clipboardSize() const { return QGuiApplication::clipboard()->image().size(); }

    /// Runs the command on the clipboard, and says how its picture differs from another.
    Q_INVOKABLE QString compareCommandWith(const QString &name) const {
        return compareRenderWith(QGuiApplication::clipboard()->text().section(' ', 1), name);
    }
    Q_INVOKABLE QString compareRenderWith(const QString &arguments, const QString &name) const {
        const QString failure = Vitrine::Test::runProgram(VITRINE_PROGRAM, path({}), arguments + " -o command.png").err;
        const QImage drawn(path("command.png"));
        const QImage shown(path(name));
        if (!failure.isEmpty() || drawn.size() != shown.size())
            return "no picture of that size: " + failure;
        int unlike = 0;
        for (int i = 0; i < shown.width() * shown.height(); ++i) {
            const QPoint point(i % shown.width(), i / shown.width());
            unlike += Vitrine::Test::colorDistance(drawn.pixelColor(point), shown.pixelColor(point)) > 2;
        }
        return unlike > 20 ? QString("%1 pixels differ for %2").arg(unlike).arg(arguments) : QString();
    }
    Q_INVOKABLE QSize sizeOf(const QString &name) const { return QImage(path(name)).size(); }
    /// As `#aarrggbb`, each once.
    Q_INVOKABLE QStringList colorsOf(const QString &name) const {
        const QImage image(path(name));
        std::set<QString> colors;
        for (int i = 0; i < image.width() * image.height(); ++i)
            colors.insert(image.pixelColor(i % image.width(), i / image.width()).name(QColor::HexArgb));
        return {colors.begin(), colors.end()};
    }

    Q_INVOKABLE QString path(const QString &name) const { return m_scratch->path(name); }
    Q_INVOKABLE QUrl url(const QString &name) const { return QUrl::fromLocalFile(path(name)); }
    Q_INVOKABLE QString stage() const { return contentOf("../../support/stage.gltf"); }
    Q_INVOKABLE QString read(const QString &name) const { return contentOf(path(name)); }
    /// By rename, as editors save.
    Q_INVOKABLE bool write(const QString &name, const QString &text) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QSaveFile file(path(name));
        return file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0 && file.commit();
    }
    Q_INVOKABLE void writeImage(const QString &name, const QColor &color, int side = 2) const {
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(color);
        m_scratch->write(name, image);
    }
    Q_INVOKABLE void writeHalves(const QString &name, const QColor &left, const QColor &right) const {
        QImage image(32, 1, QImage::Format_RGB32);
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, 0, x < image.width() / 2 ? left : right);
        m_scratch->write(name, image);
    }
    /// Of files that are in the folder.
    Q_INVOKABLE void writeZip(const QString &name, const QStringList &members) const {
        std::vector<Vitrine::Test::ZipEntry> entries;
        for (const QString &member : members)
            entries.push_back({member.toUtf8(), contentOf(path(member))});
        m_scratch->write(name, Vitrine::Test::zipOf(entries));
    }
    Q_INVOKABLE qint64 bytesOf(const QString &name) const { return QFileInfo(path(name)).size(); }

public slots:
    void qmlEngineAvailable(QQmlEngine *engine) {
        engine->globalObject().setProperty("probe", engine->newQObject(this));
    }

private:
    static QQuickItem *below(QQuickItem *item, const QString &name) {
        for (QQuickItem *child : item->childItems()) {
            if (!child->isVisible())
                continue;
            if (QQuickItem *found = child->objectName() == name ? child : below(child, name))
                return found;
        }
        return nullptr;
    }
    static QByteArray contentOf(const QString &path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    std::unique_ptr<Vitrine::Test::Scratch> m_scratch;
    std::unique_ptr<QQmlApplicationEngine> m_engine;
    QQuickWindow *m_window = nullptr;
};

int main(int argc, char **argv) {
    Vitrine::initialize();
    QCoreApplication::setOrganizationName("VitrineTests");
    Probe probe;
    QQmlEngine::setObjectOwnership(&probe, QQmlEngine::CppOwnership);
    return quick_test_main_with_setup(argc, argv, "WindowTest", ".", &probe);
}

#include "WindowTest.moc"

#include "ArchiveImporter.h"

#include "Formats.h"
#include "ZipFile.h"

#include <QDir>
#include <QTemporaryDir>

namespace Vitrine {
namespace {

bool isZipName(const QString &name) {
    return name.endsWith(".zip", Qt::CaseInsensitive);
}

/// Archives that are unpacked into a temporary folder. Links become plain files, so nothing leads out of it.
class Unpacked {
public:
    Unpacked(ImportContext &context, QString archive) : m_context(context), m_archive(std::move(archive)) {
        if (!m_temporary.isValid())
            throw InputError{{m_archive},
                             "cannot make a temporary folder to unpack it in: " + m_temporary.errorString()};
        add(ZipFile(context, m_archive, context.read(m_archive)), {});
    }

    /// It lies a level down, as importers look into the folder above a model too.
    [[nodiscard]] QString root() const { return m_temporary.filePath("archive"); }
    /// From the root.
    [[nodiscard]] const QStringList &files() const { return m_files; }

    /// Some sites pack what the artist uploaded, which is an archive itself, beside its textures.
    void addInnerArchives() {
        for (const QString &name : QStringList(m_files)) {
            if (isZipName(name))
                add(ZipFile(m_context, m_archive + '/' + name, readFile(root() + '/' + name)), QFileInfo(name).path());
        }
    }

private:
    void add(const ZipFile &zip, const QString &folder) {
        for (const ZipFile::Entry &entry : zip.entries())
            m_bytes += entry.size;
        if (m_bytes > ZipFile::maxUnpackedBytes || m_files.size() + std::ssize(zip.entries()) > ZipFile::maxEntries) {
            throw InputError{{m_archive},
                             QString("with the archives inside it, it is past the limit of %1 GiB or of %2 entries")
                                 .arg(ZipFile::maxUnpackedBytes >> 30)
                                 .arg(ZipFile::maxEntries)};
        }
        for (const ZipFile::Entry &entry : zip.entries()) {
            const QString name = QDir::cleanPath(entry.name);
            if (QDir::isAbsolutePath(name) || name.section('/', 0, 0) == ".." || name == ".")
                m_context.warn({m_archive},
                               QString("\"%1\" is left out, as its path leads out of the archive").arg(entry.name));
            else if (!name.startsWith("__MACOSX/") && !QFileInfo(name).fileName().startsWith("._"))
                write(zip, entry, QDir::cleanPath("./" + folder + '/' + name));
        }
    }

    void write(const ZipFile &zip, const ZipFile::Entry &entry, const QString &name) {
        QFile file(root() + '/' + name);
        const auto check = [&](bool good) {
            if (!good)
                throw InputError{{zip.pathOf(entry)},
                                 "cannot unpack the file into a temporary folder: " + file.errorString()};
        };
        QDir().mkpath(QFileInfo(file).path());
        check(file.open(QIODevice::WriteOnly));
        zip.unpack(entry, [&](std::string_view piece) {
            check(file.write(piece.data(), qint64(piece.size())) == qint64(piece.size()));
        });
        check(file.flush());
        m_files << name;
    }

    ImportContext &m_context;
    QString m_archive;
    QTemporaryDir m_temporary;
    QStringList m_files;
    quint64 m_bytes = 0;
};

/// The likeliest first: by how much their format keeps, then the least deep, then the largest.
QStringList modelsIn(const Unpacked &unpacked) {
    // A YAML scene names the meshes beside it, but a .yaml may as well be anything else.
    static const QStringList preferred{"gltf", "glb", "fbx", "dae", "3mf", "obj", "omesh", "3ds", "ply", "stl"};
    QStringList known;
    for (const FileFormat &format : importFormats())
        known << format.extensions;
    std::vector<std::tuple<qsizetype, qsizetype, qint64, QString>> ranked;
    for (const QString &name : unpacked.files()) {
        const QFileInfo file(unpacked.root() + '/' + name);
        const QString suffix = file.suffix().toLower();
        if (!known.contains(suffix) || isZipName(name))
            continue;
        const bool isScene = suffix.startsWith('y') && readFile(file.filePath()).rawArray().contains("scene:");
        const qsizetype rank =
            preferred.contains(suffix) ? std::max<qsizetype>(preferred.indexOf(suffix), 1) : preferred.size();
        if (isScene || (suffix != "yaml" && suffix != "yml"))
            ranked.emplace_back(isScene ? 0 : rank, name.count('/'), -file.size(), name);
    }
    std::ranges::sort(ranked);
    QStringList models;
    for (const auto &entry : ranked)
        models << std::get<QString>(entry);
    return models;
}

/// The same model in other formats is no loss, and neither is a part of it.
void warnOfOtherModels(ImportContext &context, const QStringList &models, const Unpacked &unpacked,
                       const QStringList &used) {
    QStringList others;
    for (const QString &name : models) {
        const bool isTwin = QFileInfo(name).completeBaseName() == QFileInfo(models.first()).completeBaseName() &&
                            QFileInfo(name).suffix() != QFileInfo(models.first()).suffix();
        if (name != models.first() && !isTwin && !used.contains(unpacked.root() + '/' + name))
            others << name;
    }
    constexpr qsizetype mostNamed = 5;
    if (!others.isEmpty()) {
        context.warn(
            {context.path()},
            QString("the archive has %1 models, and \"%2\" is shown; to see another, add its name to the path: %3%4")
                .arg(QString::number(others.size() + 1), models.first(), others.mid(0, mostNamed).join(", "),
                     others.size() > mostNamed ? ", ..." : ""));
    }
}

/// The temporary folder will be gone, and means nothing to a user.
void renamePaths(ImportResult &result, const QString &root, const QString &archive) {
    const auto rename = [&](QString &text) { text.replace(root, archive); };
    for (Diagnostic &diagnostic : result.diagnostics) {
        rename(diagnostic.place.file);
        rename(diagnostic.cause);
    }
    if (!result.asset)
        return;
    for (Image &image : result.asset->images) {
        rename(image.path);
        rename(image.place.file);
    }
    for (Material &material : result.asset->materials) {
        rename(material.place.file);
        if (auto *glsl = std::get_if<GlslShading>(&material.shading)) {
            rename(glsl->vertex.path);
            rename(glsl->fragment.path);
            for (auto &[name, place] : glsl->uniformPlaces)
                rename(place.file);
        }
    }
}

} // namespace

QString archiveHolding(const QString &path) {
    QFileInfo above(path);
    while (!above.exists() && above.path() != above.filePath())
        above.setFile(above.path());
    return above.isFile() && isZipName(above.fileName()) && above.filePath() != path ? above.filePath() : QString();
}

Asset importArchive(ImportContext &context) {
    const QString holder = archiveHolding(context.path());
    const QString archive = holder.isEmpty() ? context.path() : holder;
    Unpacked unpacked(context, archive);
    QStringList models = modelsIn(unpacked);
    if (models.isEmpty()) {
        unpacked.addInnerArchives();
        models = modelsIn(unpacked);
    }
    if (!holder.isEmpty())
        models = {QDir::cleanPath(context.path().mid(holder.size() + 1))};
    if (models.isEmpty())
        throw InputError{{archive}, "the archive has no model in a format that is read"};
    if (!holder.isEmpty() && (!unpacked.files().contains(models.first()) || isZipName(models.first())))
        throw InputError{{context.path()},
                         "the archive has no such model" + didYouMean(models.first(), unpacked.files())};

    const QString model = unpacked.root() + '/' + models.first();
    ImportOptions options = context.options();
    options.fileAccess = FileAccess::Copy;
    options.decodeImages = false;
    options.progress = [&context](double part) { context.checkpoint(0.1 + 0.9 * part); };
    ImportResult result = importAsset(model, options);
    context.checkpoint(1);
    warnOfOtherModels(context, models, unpacked, result.dependencies);
    renamePaths(result, unpacked.root(), archive);
    for (const Diagnostic &diagnostic : result.diagnostics)
        context.report(diagnostic);
    if (result.asset && result.asset->format == "gltf")
        result.asset->unpackedFile = readFile(model);
    return std::move(result.asset).value_or(Asset());
}

} // namespace Vitrine

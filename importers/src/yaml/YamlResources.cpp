#include "YamlResources.h"

#include "YamlValues.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace Vitrine::Yaml {

Resources::Resources(const Document &document, Field table, Asset &asset) : m_document(document), m_asset(asset) {
    for (const Field &entry : readTable(document, table)) {
        if (readText(document, entry).isEmpty() && entry->blank())
            document.warn(*entry.key, "the resource " + quote(entry.key->text) + " has no path");
        m_ids << idOf(*entry.key);
        m_entries.insert(m_ids.last(), {entry});
    }
}

bool Resources::contains(Field id) const {
    return m_entries.contains(idOf(*id.value));
}

QString Resources::locate(Field entry) const {
    // The ray tracer runs in the parent of its scenes' folder, so its scenes are written for that.
    QStringList folders;
    for (const QString &folder : m_document.context().folders())
        folders << folder << folder + "/..";
    if (QCoreApplication::instance())
        folders << QCoreApplication::applicationDirPath();
    for (const QString &start : folders) {
        if (QString path = findFile(start, entry->text); !path.isEmpty())
            return path;
    }
    if (!entry->blank()) {
        m_document.context().dependOn(QDir::cleanPath(QDir(folders.first()).filePath(entry->text)));
        m_document.warn(entry.mark(), "cannot find " + quote(entry->text) +
                                          " beside the scene, in the folder above or beside the program; "
                                          "it is drawn magenta");
    }
    return {};
}

const Resources::Entry *Resources::find(Field id, const QString &use, const QStringList &extensions) {
    if (readText(m_document, id).isEmpty()) {
        m_document.warn(id.mark(), use + " needs the id of a resource; it is drawn magenta");
        return nullptr;
    }
    const auto entry = m_entries.find(idOf(*id.value));
    if (entry == m_entries.end()) {
        QString advice = m_document.context().saturated() ? QString() : didYouMean(id->text, m_ids);
        if (extensions.contains(QFileInfo(id->text).suffix().toLower()))
            advice = "; list the file under \"resources\", and name its id here";
        m_document.warn(id.mark(), "there is no resource " + quote(id->text) + ", so it is drawn magenta" + advice);
        return nullptr;
    }
    const QString &reference = entry->field->text;
    if (!reference.isEmpty() && !extensions.contains(QFileInfo(reference).suffix().toLower())) {
        m_document.warn(id.mark(), QString("%1 takes a .%2 file, not %3; it is drawn magenta")
                                       .arg(use, extensions.join(" or ."), quote(reference)));
        return nullptr;
    }
    if (!entry->path)
        entry->path = locate(entry->field);
    return entry->field->blank() ? nullptr : &*entry;
}

int Resources::texture(Field id, const Sampler &sampler) {
    const Entry *entry = find(id, "a texture", {"png", "jpg", "jpeg", "hdr"});
    if (!entry)
        return -1;
    const QString reference = QString(entry->field->text).replace('\\', '/');
    const Place place = m_document.placeOf(entry->field.mark());
    const bool isMissing = entry->path->isEmpty();
    const QString path = isMissing
                             ? QDir::cleanPath(QDir(m_document.context().folders().constFirst()).filePath(reference))
                             : *entry->path;
    if (!m_images.contains(path)) {
        m_images.insert(path, int(m_asset.images.size()));
        m_asset.images.push_back(isMissing ? Image{QFileInfo(reference).fileName(), place, path}
                                           : m_document.context().readImage(path, reference, place));
    }
    const int image = m_images.value(path);
    const auto [texture, added] =
        m_textures.try_emplace({image, sampler.magFilter, sampler.wrapU}, int(m_asset.textures.size()));
    if (added)
        m_asset.textures.push_back({id->text, image, sampler});
    return texture->second;
}

void Resources::warnOfFault(Field field, const InputError &fault) const {
    m_document.warn(field.mark(), "cannot use " + quote(fault.place.file) + ", so it is drawn magenta: " + fault.cause);
}

Resources::Voxels *Resources::voxels(Field id, const QString &use) {
    const Entry *entry = find(id, use, {"vox"});
    if (!entry || entry->path->isEmpty())
        return nullptr;
    const auto [known, added] = m_voxels.try_emplace(*entry->path);
    try {
        if (added)
            known->second.file = Vox::File::read(m_document.context(), *entry->path);
    } catch (const InputError &fault) {
        warnOfFault(entry->field, fault);
    }
    return known->second.file ? &known->second : nullptr;
}

int Resources::palette(Field id) {
    Voxels *found = voxels(id, "a palette");
    if (found && !found->palette)
        found->palette = found->file->addPalette(m_asset);
    return found ? *found->palette : -1;
}

int Resources::voxelGrid(Field id) {
    Voxels *found = voxels(id, "a voxel grid");
    if (!found || found->grid)
        return found ? *found->grid : -1;
    found->grid = -1;
    VoxelGrid grid;
    try {
        grid = found->file->mergedGrid();
    } catch (const InputError &fault) {
        warnOfFault(id, fault);
        return -1;
    }
    m_voxelCells += grid.cells.size();
    if (m_voxelCells > maxVoxelCells) {
        throw InputError{m_document.placeOf(id.mark()),
                         QString("the scene's voxel grids have more than the limit of %1 cells").arg(maxVoxelCells)};
    }
    grid.name = id->text;
    m_asset.voxelGrids.push_back(std::move(grid));
    found->grid = int(m_asset.voxelGrids.size()) - 1;
    return *found->grid;
}

} // namespace Vitrine::Yaml

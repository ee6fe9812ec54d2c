#include <Vitrine/MaterialSave.h>

#include "MaterialChange.h"
#include "Orphans.h"

#include "archive/ArchiveImporter.h"
#include "writing/OutputFiles.h"

#include <Vitrine/Files.h>

#include <QFileInfo>

namespace Vitrine {
namespace {

using namespace Save;

bool isOmat(const Material &material) {
    return std::holds_alternative<GlslShading>(material.shading);
}

bool isYaml(const Material &material) {
    return std::holds_alternative<RayTracedShading>(material.shading);
}

bool canSave(const Asset &asset, const Material &material) {
    if (material.place.file.isEmpty() || material.place.file.startsWith(':') ||
        !archiveHolding(material.place.file).isEmpty())
        return false;
    if (asset.format == "yaml")
        return isYaml(material);
    return asset.format == "gltf" ? material.place.pointer.startsWith("/materials/")
                                  : isOmat(material) && (asset.format == "omesh" || asset.format == "omat");
}

std::vector<MaterialChange> changesBetween(const MaterialEdits &before, const MaterialEdits &after) {
    std::vector<MaterialChange> changes;
    for (int index = 0; index < int(std::min(before.materials.size(), after.materials.size())); ++index) {
        if (const MaterialChange change{{before, index}, {after, index}}; change.isEdited())
            changes.push_back(change);
    }
    return changes;
}

void expectFinite(const MaterialChange &change) {
    const auto expect = [&](const QString &name, const Value &value) {
        if (!std::ranges::all_of(value.numbers, [](double number) { return std::isfinite(float(number)); }))
            throw InputError{change.before.material().place, QString("%1 is not a finite number").arg(name)};
    };
    expect("alphaCutoff", double(change.after.material().alphaCutoff));
    for (const bool custom : {false, true}) {
        for (const auto &[name, value] : change.after.properties(custom).values)
            expect(name, value);
    }
}

/// After another program has written the file, a texture that a save took out of it cannot be put back.
void expectNoTextureEdit(const std::vector<MaterialChange> &changes) {
    for (const MaterialChange &change : changes) {
        if (!change.editedSlots(false).isEmpty() || !change.editedSlots(true).isEmpty())
            throw InputError{
                change.before.material().place,
                "the file has changed, and its textures are no longer those that were read; open the file again"};
    }
}

/// Once an `.omat` or a YAML scene names another image, the name that an undo must bring back is known only here.
MaterialEdits withNamedImages(MaterialEdits edits, const std::vector<std::pair<QString, Wrap>> &textures) {
    for (int index = 0; index < int(edits.materials.size()); ++index) {
        if (!isOmat(edits.materials[index]) && !isYaml(edits.materials[index]))
            continue;
        for (const auto &[name, slot] : MaterialState{edits, index}.textureSlots(false)) {
            if (size_t(slot.reference.texture) >= textures.size())
                continue;
            const auto &[path, wrap] = textures[slot.reference.texture];
            if (slot.file.isEmpty())
                edits.textureFiles.push_back({index, name, path});
            if (!slot.wrap)
                edits.textureWraps.push_back({index, name, wrap, wrap});
        }
    }
    return edits;
}

} // namespace

MaterialSaver::MaterialSaver(const Asset &asset) : m_assetPath(asset.path) {
    for (const Texture &texture : asset.textures)
        m_textures.emplace_back(texture.image < 0 ? QString() : asset.images[texture.image].path,
                                texture.sampler.wrapU);
    m_saved = withNamedImages({asset.materials}, m_textures);
    for (const Material &material : asset.materials) {
        m_files << (canSave(asset, material) ? material.place.file : QString());
        if (!m_files.last().isEmpty() && !m_stamps.contains(m_files.last()))
            m_stamps[m_files.last()] = stampOf(m_files.last());
    }
}

MaterialSaver::Stamp MaterialSaver::stampOf(const QString &file) {
    const QFileInfo info(file);
    return {info.size(), info.lastModified(), info.metadataChangeTime()};
}

QString MaterialSaver::fileOf(int material) const {
    return m_files.value(material);
}

QStringList MaterialSaver::filesToWrite(const MaterialEdits &edits) const {
    const MaterialEdits wanted = withNamedImages(edits, m_textures);
    QStringList files;
    for (const MaterialChange &change : changesBetween(m_saved, wanted)) {
        if (const QString file = fileOf(change.before.index); !file.isEmpty() && !files.contains(file))
            files << file;
    }
    return files;
}

QStringList MaterialSaver::changedOnDisk() const {
    QStringList files;
    for (const auto &[file, stamp] : m_stamps) {
        if (stampOf(file) != stamp)
            files << file;
    }
    return files;
}

Diagnostics MaterialSaver::save(const MaterialEdits &edits) {
    MaterialEdits wanted = withNamedImages(edits, m_textures);
    Diagnostics warnings;
    try {
        if (wanted.materials.size() != m_saved.materials.size())
            throw InputError{{m_assetPath}, "materials cannot be added or removed"};
        std::map<QString, std::vector<MaterialChange>> changesByFile;
        for (const MaterialChange &change : changesBetween(m_saved, wanted)) {
            const QString file = fileOf(change.before.index);
            if (file.isEmpty())
                throw InputError{{m_assetPath},
                                 "only a material in a .gltf, .glb, .omat or .yaml file on disk can be saved"};
            expectFinite(change);
            changesByFile[file].push_back(change);
        }
        std::vector<Writing::OutputFile> outputs;
        std::map<QString, WholeGlb> wholeGlbs = m_wholeGlbs;
        for (const auto &[file, changes] : changesByFile) {
            const Bytes old = readFile(file);
            QByteArray content;
            if (isOmat(changes.front().before.material())) {
                content = spliceOmat(file, old, changes.front());
            } else if (isYaml(changes.front().before.material())) {
                content = spliceYaml(file, old, changes);
            } else {
                const auto [entry, isNew] = wholeGlbs.try_emplace(file, WholeGlb{old, old});
                WholeGlb &whole = entry->second;
                if (!isNew && stampOf(file) != m_stamps[file])
                    whole = {};
                if (whole.first.empty()) {
                    expectNoTextureEdit(changes);
                    content = spliceGltf(file, old, changes, warnings);
                } else {
                    whole.latest = Bytes(spliceGltf(file, whole.latest, changes, warnings));
                    content = withoutOrphans(file, whole.first, whole.latest);
                    if (isNew && content == whole.latest.rawArray())
                        wholeGlbs.erase(entry);
                }
            }
            if (content != old.rawArray())
                outputs.push_back({file, content});
        }
        Writing::writeTogether(outputs);
        m_wholeGlbs = std::move(wholeGlbs);
        for (const auto &[file, changes] : changesByFile)
            m_stamps[file] = stampOf(file);
    } catch (const InputError &failure) {
        return {failure.diagnostic()};
    }
    for (size_t i = 0; i < wanted.materials.size(); ++i)
        wanted.materials[i].place = m_saved.materials[i].place;
    m_saved = std::move(wanted);
    return warnings;
}

} // namespace Vitrine

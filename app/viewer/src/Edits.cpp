#include "Edits.h"

#include <Asset/Usage.h>
#include <Vitrine/Files.h>
#include <Vitrine/ImageDecoding.h>

#include <QFileInfo>
#include <QScopedValueRollback>

namespace Vitrine::Viewer {
namespace {

const Texture *textureOf(const Asset &asset, const std::optional<TextureRef> &ref) {
    return ref && size_t(ref->texture) < asset.textures.size() ? &asset.textures[ref->texture] : nullptr;
}

QString imagePathOf(const Asset &asset, const std::optional<TextureRef> &ref) {
    const Texture *texture = textureOf(asset, ref);
    return texture && texture->image >= 0 ? asset.images[texture->image].path : QString();
}

bool namesNewFile(const Asset &original, const Setting &setting) {
    return !setting.imagePath.isEmpty() && setting.imagePath != imagePathOf(original, setting.texture);
}

/// The slots of each texture, or with `byImage` of each image. Those that only an importer keeps are left out.
std::map<int, std::vector<Field>> slotsOf(const Asset &asset, bool byImage) {
    std::map<int, std::vector<Field>> found;
    for (int index = 0; index < std::ssize(asset.materials); ++index) {
        forEachTexture(asset.materials[index], [&](const QString &slot, const TextureRef &reference, bool custom) {
            if (!slot.startsWith('$'))
                found[byImage ? imageOf(reference, asset) : reference.texture].push_back(
                    textureField(asset.materials[index], index, slot, custom));
        });
    }
    return found;
}

} // namespace

class Edits::Change : public QUndoCommand {
public:
    Change(Edits &edits, std::map<Field, Setting> after)
        : m_edits(edits), m_after(std::move(after)), m_gesture(edits.m_gesture) {
        for (const auto &[field, setting] : m_after)
            m_before[field] = edits.get(field);
    }

    void undo() override { take(m_before); }
    void redo() override { take(m_after); }
    [[nodiscard]] int id() const override { return m_gesture; }
    bool mergeWith(const QUndoCommand *other) override {
        const auto &next = *static_cast<const Change *>(other);
        if (!std::ranges::equal(m_after, next.m_after, [](const auto &a, const auto &b) { return a.first == b.first; }))
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    void take(const std::map<Field, Setting> &settings) {
        for (const auto &[field, setting] : settings)
            m_edits.m_settings[field] = setting;
        m_edits.apply();
    }

    Edits &m_edits;
    std::map<Field, Setting> m_before;
    std::map<Field, Setting> m_after;
    int m_gesture;
};

Edits::Edits(QObject *parent) : ViewTool(parent) {
    connect(&m_history, &QUndoStack::indexChanged, this, &Edits::changed);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Edits::changed);
}

Edits::~Edits() {
    m_history.disconnect(this);
}

void Edits::takeAsset(bool sameFile) {
    if (m_isApplying)
        return;
    const bool historyHolds = sameFile && (modified() || m_saver.changedOnDisk().isEmpty());
    if (!historyHolds || !modified())
        m_settings.clear();
    m_original = view()->asset();
    m_saver = MaterialSaver(*m_original);
    m_images.clear();
    m_shownFiles.clear();
    m_shownWraps.clear();
    if (!historyHolds)
        m_history.clear();
    if (!m_settings.empty())
        apply();
    emit changed();
}

Setting Edits::original(const Field &field) const {
    if (size_t(field.material) >= m_original->materials.size())
        return {};
    Setting setting = read(m_original->materials[field.material], field);
    setting.imagePath = imagePathOf(*m_original, setting.texture);
    if (const Texture *texture = textureOf(*m_original, setting.texture))
        setting.wrap = {texture->sampler.wrapU, texture->sampler.wrapV};
    return setting;
}

Setting Edits::get(const Field &field) const {
    const auto found = m_settings.find(field);
    return found == m_settings.end() ? original(field) : found->second;
}

void Edits::set(const Field &field, const Setting &setting) {
    set({{field, setting}});
}

void Edits::set(const std::map<Field, Setting> &settings) {
    if (view()->status() != AssetView::Loading &&
        std::ranges::any_of(settings, [this](const auto &one) { return one.second != get(one.first); }))
        m_history.push(new Change(*this, settings));
}

const Image &Edits::image(const QString &path) {
    if (!m_images.contains(path)) {
        Image image{QFileInfo(path).fileName(), {path}, path};
        image.encoded = readFile(path);
        const Diagnostics problems = decodeImage(image);
        if (image.pixels.isNull())
            throw InputError{{path}, problems.front().cause};
        m_images[path] = std::move(image);
    }
    return m_images[path];
}

void Edits::setImage(const Field &field, const QString &path) {
    std::ignore = image(path);
    const int leftOut = leftOutImageOf(*m_original, m_original->materials.at(field.material), field.name);
    if (leftOut >= 0 &&
        QFileInfo(path).fileName().compare(fileNameOf(m_original->images[leftOut]), Qt::CaseInsensitive) == 0) {
        importLeftOut(FolderIndex(QFileInfo(path).path(), false));
        return;
    }
    std::map<Field, Setting> settings;
    std::vector<Field> fields{field};
    for (const auto &[missing, users] : missingSlots()) {
        if (std::ranges::count(users, field) > 0) {
            settings = relinksIn(FolderIndex(QFileInfo(path).path(), false));
            fields = users;
        }
    }
    for (const Field &slot : fields) {
        Setting &setting = settings[slot] = get(slot);
        setting.texture = setting.texture.value_or(TextureRef());
        setting.imagePath = path;
    }
    set(settings);
    endGesture();
}

std::map<int, std::vector<Field>> Edits::missingSlots() const {
    std::map<int, std::vector<Field>> found = slotsOf(*m_original, true);
    std::erase_if(found, [&](const auto &entry) { return !isMissing(*m_original, entry.first); });
    for (auto &[image, users] : found)
        std::erase_if(users, [&](const Field &slot) {
            return !get(slot).texture || get(slot).imagePath != original(slot).imagePath;
        });
    std::erase_if(found, [](const auto &entry) { return entry.second.empty(); });
    return found;
}

QStringList Edits::missingImages() const {
    std::set<int> images = leftOutImages(*m_original);
    for (const auto &[image, users] : missingSlots())
        images.insert(image);
    QStringList names;
    for (const int image : images)
        names << fileNameOf(m_original->images[image]);
    return names;
}

std::map<Field, Setting> Edits::relinksIn(const FolderIndex &files) {
    std::map<Field, Setting> settings;
    for (const auto &[index, users] : missingSlots()) {
        const QString found = files.find(m_original->images[index]);
        try {
            if (found.isEmpty() || image(found).pixels.isNull())
                continue;
        } catch (const InputError &) {
            continue; // It stays marked as missing.
        }
        for (const Field &slot : users)
            (settings[slot] = get(slot)).imagePath = found;
    }
    return settings;
}

int Edits::importLeftOut(const FolderIndex &files) {
    QList<QUrl> folders = view()->textureFolders();
    int count = 0;
    for (const int image : leftOutImages(*m_original)) {
        const QString found = files.find(m_original->images[image]);
        count += !found.isEmpty();
        if (const QUrl folder = toUrl(QFileInfo(found).path()); !found.isEmpty() && !folders.contains(folder))
            folders << folder;
    }
    view()->setTextureFolders(folders);
    return count;
}

int Edits::relinkFrom(const QUrl &folder) {
    const FolderIndex files(toPath(folder), true);
    const size_t before = missingSlots().size();
    set(relinksIn(files));
    endGesture();
    return int(before - missingSlots().size()) + importLeftOut(files);
}

bool Edits::isRelinked(const Field &field) const {
    const int missing = imageOf(original(field).texture.value_or(TextureRef()), *m_original);
    return isMissing(*m_original, missing) &&
           std::ranges::all_of(slotsOf(*m_original, true)[missing],
                               [&](const Field &slot) { return get(slot).imagePath == get(field).imagePath; });
}

QStringList Edits::imageFiles() const {
    QStringList paths;
    for (const TextureFile &file : m_shownFiles)
        paths << file.path;
    return paths;
}

MaterialEdits Edits::edited() const {
    MaterialEdits edits{m_original->materials};
    for (const auto &[field, setting] : m_settings) {
        write(edits.materials[field.material], field, setting);
        if (!read(edits.materials[field.material], field).texture)
            continue;
        const Texture *texture = textureOf(*m_original, setting.texture);
        const bool hasFile = namesNewFile(*m_original, setting);
        if (hasFile)
            edits.textureFiles.push_back(
                {field.material, field.name, setting.imagePath, field.custom, isRelinked(field)});
        if (hasFile || (texture && setting.wrap != std::pair(texture->sampler.wrapU, texture->sampler.wrapV)))
            edits.textureWraps.push_back(
                {field.material, field.name, setting.wrap.first, setting.wrap.second, field.custom});
    }
    return edits;
}

/// Each slot with a new file has a wrap too, so the wraps list all that need a texture of their own.
void Edits::addTextures(Asset &shown, MaterialEdits &edits) {
    std::map<QString, int> added;
    for (const TextureWrap &wrap : edits.textureWraps) {
        const Field field = textureField(edits.materials[wrap.material], wrap.material, wrap.slot, wrap.custom);
        Setting setting = get(field);
        const Texture *replaced = textureOf(*m_original, setting.texture);
        Texture texture{{}, replaced ? replaced->image : -1, replaced ? replaced->sampler : Sampler()};
        std::tie(texture.sampler.wrapU, texture.sampler.wrapV) = setting.wrap;
        if (const QString &path = setting.imagePath; namesNewFile(*m_original, setting)) {
            const auto [entry, isNew] = added.try_emplace(path, int(shown.images.size()));
            texture.image = entry->second;
            try {
                if (isNew)
                    shown.images.push_back(image(path));
            } catch (const InputError &) {
                // It was good when it was chosen. The slot now shows it as missing.
                shown.images.push_back({QFileInfo(path).fileName(), {path}, path});
            }
        }
        setting.texture->texture = int(shown.textures.size());
        shown.textures.push_back(texture);
        write(edits.materials[wrap.material], field, setting);
    }
}

Asset Edits::editedAsset() const {
    Asset edited = asset();
    edited.materials = view()->restPose().materials;
    edited.dependencies += imageFiles();
    const auto before = slotsOf(*m_original, false);
    const auto after = slotsOf(edited, false);
    std::vector<int> indices;
    edited.textures.clear();
    for (int index = 0; index < std::ssize(asset().textures); ++index) {
        const bool stays = after.contains(index) || !before.contains(index);
        indices.push_back(stays ? int(edited.textures.size()) : -1);
        if (stays)
            edited.textures.push_back(asset().textures[index]);
    }
    for (Material &material : edited.materials) {
        forEachTexture(material, [&](const QString & /*slot*/, TextureRef &reference, bool /*custom*/) {
            reference.texture = size_t(reference.texture) < indices.size() ? indices[reference.texture] : -1;
        });
    }
    return edited;
}

void Edits::apply() {
    MaterialEdits edits = edited();
    const bool hasSameTextures = edits.textureFiles == m_shownFiles && edits.textureWraps == m_shownWraps;
    // Where the textures are those in view, only their numbers are wanted.
    auto shown = std::make_shared<Asset>(hasSameTextures ? Asset{.textures = m_original->textures} : *m_original);
    addTextures(*shown, edits);
    Pose pose = view()->restPose();
    pose.materials = std::move(edits.materials);
    if (hasSameTextures)
        return view()->setRestPose(std::move(pose));

    shown->materials = pose.materials;
    m_shownFiles = std::move(edits.textureFiles);
    m_shownWraps = std::move(edits.textureWraps);
    const QScopedValueRollback applying(m_isApplying, true);
    view()->replaceAsset(std::move(shown), std::move(pose));
}

void Edits::discard() {
    m_settings.clear();
    apply();
    m_history.clear();
}

bool Edits::canSave() const {
    for (int material = 0; material < int(m_original->materials.size()); ++material) {
        if (!m_saver.fileOf(material).isEmpty())
            return true;
    }
    return false;
}

QString Edits::save() {
    const MaterialEdits edits = edited();
    const QStringList files = m_saver.filesToWrite(edits);
    const bool mergesOtherChanges = !m_saver.changedOnDisk().isEmpty();
    const Diagnostics problems = m_saver.save(edits);
    if (!hasErrors(problems)) {
        m_history.setClean();
        emit saved(files);
        // A reload also takes away the warnings of images that were missing.
        if (mergesOtherChanges || std::ranges::any_of(edits.textureFiles, &TextureFile::relinks))
            view()->reload();
    }
    return toText(problems);
}

} // namespace Vitrine::Viewer

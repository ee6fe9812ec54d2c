#include "Edits.h"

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

} // namespace

class Edits::Change : public QUndoCommand {
public:
    Change(Edits &edits, const Field &field, Setting after)
        : m_edits(edits), m_field(field), m_before(edits.get(field)), m_after(std::move(after)),
          m_gesture(edits.m_gesture) {}

    void undo() override { take(m_before); }
    void redo() override { take(m_after); }
    [[nodiscard]] int id() const override { return m_gesture; }
    bool mergeWith(const QUndoCommand *other) override {
        const auto &next = *static_cast<const Change *>(other);
        if (next.m_field == m_field)
            m_after = next.m_after;
        return next.m_field == m_field;
    }

private:
    void take(const Setting &setting) {
        m_edits.m_settings[m_field] = setting;
        m_edits.apply();
    }

    Edits &m_edits;
    Field m_field;
    Setting m_before;
    Setting m_after;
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
    return setting;
}

Setting Edits::get(const Field &field) const {
    const auto found = m_settings.find(field);
    return found == m_settings.end() ? original(field) : found->second;
}

void Edits::set(const Field &field, const Setting &setting) {
    if (view()->status() != AssetView::Loading && setting != get(field))
        m_history.push(new Change(*this, field, setting));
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
    set(field, {{}, get(field).texture.value_or(TextureRef()), path});
    endGesture();
}

QStringList Edits::imageFiles() const {
    QStringList paths;
    for (const TextureFile &file : m_shownFiles)
        paths << file.path;
    return paths;
}

MaterialEdits Edits::edited() const {
    MaterialEdits edits{m_original->materials};
    for (auto [field, setting] : m_settings) {
        if (!setting.imagePath.isEmpty() && setting.imagePath != imagePathOf(*m_original, setting.texture)) {
            setting.texture->texture = int(m_original->textures.size() + edits.textureFiles.size());
            edits.textureFiles.push_back({field.material, field.name, setting.imagePath, field.custom});
        }
        write(edits.materials[field.material], field, setting);
    }
    return edits;
}

void Edits::apply() {
    MaterialEdits edits = edited();
    Pose pose = view()->restPose();
    pose.materials = std::move(edits.materials);
    if (edits.textureFiles == m_shownFiles)
        return view()->setRestPose(std::move(pose));

    auto shown = std::make_shared<Asset>(*m_original);
    for (const TextureFile &file : edits.textureFiles) {
        const Texture *replaced =
            textureOf(*m_original, original({file.material, Field::Kind::Texture, file.slot, file.custom}).texture);
        shown->textures.push_back({{}, int(shown->images.size()), replaced ? replaced->sampler : Sampler()});
        try {
            shown->images.push_back(image(file.path));
        } catch (const InputError &) {
            // It was good when it was chosen. The slot now shows it as missing.
            shown->images.push_back({QFileInfo(file.path).fileName(), {file.path}, file.path});
        }
    }
    m_shownFiles = std::move(edits.textureFiles);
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
        if (mergesOtherChanges)
            view()->reload();
    }
    return toText(problems);
}

} // namespace Vitrine::Viewer

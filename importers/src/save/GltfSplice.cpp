#include "GltfFile.h"
#include "MaterialChange.h"

#include "gltf/Schema.h"
#include "writing/JsonText.h"

#include <Vitrine/PbrModel.h>

namespace Vitrine::Save {
namespace {

using namespace Writing;

/// Changes the text of one material.
class MaterialSplicer {
public:
    MaterialSplicer(GltfFile &file, const MaterialChange &change, Diagnostics &warnings)
        : m_file(file), m_change(change), m_before(change.before.material()), m_after(change.after.material()),
          m_json(file.path(), Bytes(file.json().textAt(m_before.place.pointer))), m_warnings(warnings) {}

    QByteArray run() {
        writeSettings();
        writeShading();
        const QStringList editedSlots = m_change.editedSlots(false);
        for (const PbrTexture &model : pbrTextures()) {
            if (editedSlots.contains(model.name))
                writeSlot(QString('/') + model.gltfPath, model.name, false);
        }
        const QStringList editedValues = m_change.editedValues(false);
        for (const PbrValue &model : pbrValues()) {
            // A scale goes when its texture is removed, and has to come back with it.
            if (editedValues.contains(model.name) || (editedSlots.contains(Gltf::textureHolding(model.gltfPath)) &&
                                                      !m_json.find(QString('/') + model.gltfPath)))
                writePbrValue(model, editedValues.contains(model.name));
        }
        if (std::holds_alternative<CustomShading>(m_after.shading))
            writeCustomProperties();
        return m_json.content();
    }

private:
    void set(const QString &pointer, const QByteArray &text) {
        m_file.declareExtensionsOf(pointer);
        m_json.set(pointer, text);
    }

    /// A default is written only over another value.
    void setUnlessDefault(const QString &pointer, const Value &value, const Value &fallback) {
        if (m_json.find(pointer) || flatText(value) != flatText(fallback))
            set(pointer, flatText(value));
    }

    void writeSettings() {
        if (m_after.name != m_before.name)
            set("/name", stringText(m_after.name));
        if (m_after.alphaMode != m_before.alphaMode)
            set("/alphaMode", stringText(Gltf::alphaModeNames[size_t(m_after.alphaMode)]));
        if (m_after.alphaCutoff != m_before.alphaCutoff) {
            const bool kuesaSpelling = m_json.find("/alphaCutOff") && !m_json.find("/alphaCutoff");
            set(kuesaSpelling ? "/alphaCutOff" : "/alphaCutoff", floatText(m_after.alphaCutoff));
        }
        if (m_after.doubleSided != m_before.doubleSided)
            set("/doubleSided", flatText(m_after.doubleSided));
    }

    void writeShading() {
        const auto isUnlit = [](const Material &material) {
            const auto *pbr = std::get_if<PbrShading>(&material.shading);
            return pbr && pbr->unlit;
        };
        if (isUnlit(m_after) && !isUnlit(m_before))
            set("/extensions/KHR_materials_unlit", "{}");
        else if (isUnlit(m_before) && !isUnlit(m_after))
            m_json.remove("/extensions/KHR_materials_unlit");

        const auto *before = std::get_if<CustomShading>(&m_before.shading);
        const auto *after = std::get_if<CustomShading>(&m_after.shading);
        if (after && (!before || before->type != after->type))
            set(QString('/') + Gltf::customTypePath, stringText(after->type));
        else if (before && !after)
            m_json.remove("/extensions/KDAB_custom_material");
    }

    void writePbrValue(const PbrValue &model, bool edited) {
        const QString pointer = QString('/') + model.gltfPath;
        Value value = m_after.properties.value(model.name);
        value.scalar = Value::Scalar::Float;
        // glTF has no way to write an infinite distance, but to leave it out.
        if (value.numbers.empty() || (model.name == QLatin1String("attenuationDistance") && value.toFloat() <= 0)) {
            m_json.remove(pointer);
            return;
        }
        for (qsizetype i = value.numbers.size(); i < model.fallback.numbers.size(); ++i)
            value.numbers.push_back(model.fallback.numbers[i]);
        value.numbers.resize(model.fallback.numbers.size());

        const QString texture = Gltf::textureHolding(model.gltfPath);
        if (texture.isEmpty() || m_json.find(pointer.section('/', 0, -2) + "/index"))
            setUnlessDefault(pointer, value, model.fallback);
        else if (edited && value != model.fallback)
            m_warnings.push_back({Severity::Warning, m_before.place,
                                  QString("%1 is not saved: glTF holds it only with a %2").arg(model.name, texture)});
    }

    void writeSlot(const QString &pointer, const QString &name, bool custom) {
        const std::map<QString, Slot> textureSlots = m_change.after.textureSlots(custom);
        if (!textureSlots.contains(name)) {
            m_json.remove(pointer);
            return;
        }
        const auto &[reference, file, relinks, wrap] = textureSlots.at(name);
        const JsonValue *old = m_json.find(pointer + "/index");
        int texture = reference.texture;
        if (!file.isEmpty() && !(relinks && m_file.relink(texture, file)))
            texture = m_file.textureOf(file, old && old->IsInt() ? old->GetInt() : -1);
        if (!m_file.json().find(QString("/textures/%1").arg(texture)))
            throw InputError{m_before.place,
                             QString("%1 names texture %2, which the file lacks").arg(name).arg(texture)};
        set(pointer + "/index", flatText(wrap ? m_file.wrapped(texture, wrap->first, wrap->second) : texture));

        const QString transform = pointer + "/extensions/KHR_texture_transform";
        setUnlessDefault((m_json.find(transform + "/texCoord") ? transform : pointer) + "/texCoord", reference.texCoord,
                         0);
        setUnlessDefault(transform + "/offset", reference.offset, glm::vec2(0));
        setUnlessDefault(transform + "/rotation", double(reference.rotation), 0.0);
        setUnlessDefault(transform + "/scale", reference.scale, glm::vec2(1));
    }

    void writeCustomProperties() {
        const QString properties = QString("/%1/").arg(Gltf::customPropertiesPath);
        for (const QString &name : m_change.editedSlots(true))
            writeSlot(properties + Gltf::pointerToken(name), name, true);
        for (const QString &name : m_change.editedValues(true)) {
            const Value value = m_change.after.properties(true).value(name);
            if (value.numbers.empty())
                m_json.remove(properties + Gltf::pointerToken(name));
            else
                m_json.set(properties + Gltf::pointerToken(name), flatText(value));
        }
    }

    GltfFile &m_file;
    const MaterialChange &m_change;
    const Material &m_before;
    const Material &m_after;
    JsonSplicer m_json;
    Diagnostics &m_warnings;
};

/// Another program may have rewritten the file, with its materials in another order.
void expectMaterial(JsonSplicer &json, const Material &material) {
    const JsonValue *object = json.find(material.place.pointer);
    const JsonValue *name = json.find(material.place.pointer + "/name");
    if (!object || !object->IsObject() || (name && name->IsString() ? toQString(*name) : QString()) != material.name)
        throw InputError{material.place,
                         QString("the file has changed, and the material \"%1\" is no longer here; open the file again")
                             .arg(material.name)};
}

} // namespace

QByteArray spliceGltf(const QString &file, const Bytes &content, const std::vector<MaterialChange> &changes,
                      Diagnostics &warnings) {
    GltfFile gltf(file, content);
    std::map<QString, QByteArray> texts;
    for (const MaterialChange &change : changes) {
        expectMaterial(gltf.json(), change.before.material());
        texts[change.before.material().place.pointer] = MaterialSplicer(gltf, change, warnings).run();
    }
    gltf.json().replace(texts);
    return gltf.content();
}

} // namespace Vitrine::Save

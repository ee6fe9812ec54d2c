#include "MaterialChange.h"
#include "YamlText.h"

#include "writing/JsonText.h"
#include "writing/OutputFiles.h"
#include "yaml/YamlImporter.h"
#include "yaml/YamlValues.h"

#include <Asset/Usage.h>

#include <QDir>
#include <QRegularExpression>

namespace Vitrine::Save {
namespace {

using Yaml::Item;

/// All that can be edited of a material.
struct YamlMaterial {
    std::map<QString, Value> values;
    QString image;
    Wrap wrap = Wrap::Repeat;
    bool relinks = false;

    YamlMaterial(const Asset &asset, const Material &material) : values(material.properties.values) {
        if (const TextureRef *texture = material.properties.texture("color")) {
            image = QFileInfo(asset.images[imageOf(*texture, asset)].path).absoluteFilePath();
            wrap = asset.textures[texture->texture].sampler.wrapU;
        }
    }
};

/// A text as the importer reads it.
struct YamlReading {
    ImportContext context;
    Yaml::Document document;
    Yaml::SceneSource scene;

    YamlReading(const QString &file, const QByteArray &text)
        : context(file, {}), document(context, Bytes(text)), scene(Yaml::readScene(document)) {}
};

/// Colours go through 8 bits and five decimals.
bool isNear(const Value &a, const Value &b) {
    return std::ranges::equal(a.numbers, b.numbers,
                              [](double x, double y) { return std::abs(x - y) <= 2e-5 * std::max(1.0, std::abs(x)); });
}

QByteArray yamlNumber(double number) {
    return QByteArray::number(number + 0.0, 'g', 6);
}

/// In the form of `old`, if that can hold the colour.
QByteArray colorSpelledLike(const QByteArray &old, const Value &color) {
    QByteArrayList numbers;
    uint rgb = 0;
    bool fitsBytes = !old.isEmpty();
    for (const double number : color.numbers) {
        numbers << yamlNumber(number);
        fitsBytes &= number >= 0 && number <= 1 && isNear(number, std::round(number * 255) / 255);
        rgb = rgb << 8 | (fitsBytes ? uint(std::lround(number * 255)) : 0);
    }
    if (!fitsBytes)
        return Writing::listText(numbers);
    const QByteArray digits = QByteArray::number(rgb, 16).rightJustified(6, '0');
    const QByteArray cased = old.mid(2) == old.mid(2).toLower() ? digits : digits.toUpper();
    if (old.mid(1, 1) == "#")
        return old.left(2) + cased + old.left(1);
    return old.left(2).toLower() == "0x" ? old.left(2) + cased : QByteArray::number(rgb);
}

/// Makes one change in each material that is not yet as it is wanted.
class YamlRound {
public:
    YamlRound(const YamlReading &reading, const QByteArray &text) : m_reading(reading), m_text(text) {}

    /// Returns whether the material differed.
    bool mend(size_t index, const YamlMaterial &wanted) {
        const YamlMaterial present(m_reading.scene.asset, m_reading.scene.asset.materials[index]);
        const Yaml::Field material = m_reading.scene.materials[index];
        for (const auto &[name, value] : wanted.values) {
            if (present.values.contains(name) && isNear(present.values.at(name), value))
                continue;
            if (name == "color")
                setColor(material, value);
            else
                m_text.set(material, qPrintable(name), yamlNumber(value.numbers.at(0)));
            return true;
        }
        if (present.image != wanted.image)
            setImage(material, wanted);
        else if (present.wrap != wanted.wrap)
            setSampler(material, {}, wanted.wrap);
        return present.image != wanted.image || present.wrap != wanted.wrap;
    }

    [[nodiscard]] QByteArray result() const { return m_text.result(); }

private:
    void setColor(Yaml::Field owner, const Value &color) {
        const Yaml::Field own = YamlText::writtenIn(owner, "color");
        if (own && own->kind == Item::Kind::Map && !own->find("r")) {
            setColor(own, color);
        } else if (own && own->kind != Item::Kind::Scalar) {
            for (size_t i = 0; i < std::min<size_t>(own->fields.size(), 3); ++i) {
                const bool isList = own->kind == Item::Kind::List;
                const char *key = std::array{"r", "g", "b"}[i];
                const Yaml::Field part = isList ? own->fields[i] : own->find(key);
                const double number = color.numbers.at(qsizetype(i));
                if (!part || isNear(part->text.toDouble(), number))
                    continue;
                if (isList)
                    m_text.setElement(*own.value, i, yamlNumber(number));
                else
                    m_text.set(own, key, yamlNumber(number));
            }
        } else {
            const Yaml::Field old = owner->find("color");
            const bool isScalar = old && old->kind == Item::Kind::Scalar && !old->blank();
            m_text.set(owner, "color", colorSpelledLike(isScalar ? m_text.spellingOf(*old.value) : QByteArray(), color),
                       owner->tag == "!color" ? "" : "!color");
        }
    }

    [[nodiscard]] static Yaml::Field textureIdOf(Yaml::Field material) {
        const Yaml::Field sampler = material->find("color");
        return sampler && sampler->kind == Item::Kind::Map ? sampler->find("texture") : sampler;
    }

    void setImage(Yaml::Field material, const YamlMaterial &wanted) {
        const QDir folder(m_reading.context.folders().constFirst());
        const QString path = QDir(folder.absolutePath()).relativeFilePath(wanted.image);
        const Yaml::Field oldId = textureIdOf(material);
        const std::vector<Yaml::Field> resources = Yaml::readTable(m_reading.document, m_reading.scene.resources);
        QStringList ids;
        for (const Yaml::Field &resource : resources) {
            ids << Yaml::idOf(*resource.key);
            if (wanted.relinks && oldId && ids.last() == Yaml::idOf(*oldId.value)) {
                if (!std::exchange(m_hasChangedResources, true))
                    m_text.replace(*resource.value, Writing::stringText(path));
                return;
            }
        }
        for (const Yaml::Field &resource : resources) {
            for (const QString &start : {folder.path(), folder.filePath("..")}) {
                if (!wanted.relinks && Writing::isAmong(findFile(start, resource->text), {wanted.image}))
                    return setSampler(material, m_text.spellingOf(*resource.key), wanted.wrap);
            }
        }
        // The next round finds the new resource.
        static const QRegularExpression unsafe("[^A-Za-z0-9]+");
        QString id = QFileInfo(path).completeBaseName().replace(unsafe, "_") + "_image";
        while (ids.contains(id))
            id += '_';
        Yaml::Field table = m_reading.scene.resources;
        if (table && table->kind == Item::Kind::List && !table->fields.empty())
            table = table->fields.back();
        if (table && !std::exchange(m_hasChangedResources, true))
            m_text.set(table, qPrintable(id), Writing::stringText(path));
    }

    /// An empty id keeps the sampler's.
    void setSampler(Yaml::Field material, QByteArray id, Wrap wrap) {
        const QByteArray wrapName = std::array{"repeat", "mirrored_repeat", "clamp"}[size_t(wrap)];
        const Yaml::Field own = YamlText::writtenIn(material, "color");
        if (own && own->kind == Item::Kind::Map) {
            if (id.isEmpty())
                return m_text.set(own, own->find("wrapMethod") ? "wrapMethod" : "wrap", wrapName);
            return m_text.set(own, "texture", id);
        }
        const Yaml::Field oldId = textureIdOf(material);
        if (!oldId)
            return;
        QByteArrayList entries{"texture: " + (id = id.isEmpty() ? m_text.spellingOf(*oldId.value) : id)};
        if (wrap != Wrap::Repeat)
            entries << "wrap: " + wrapName;
        for (const char *key : {"filter", "filterMethod"}) {
            if (const Yaml::Field filter = material->find("color")->find(key))
                entries << key + (": " + filter->text.toUtf8());
        }
        m_text.set(material, "color", entries.size() == 1 ? id : '{' + entries.join(", ") + '}', "!texture");
    }

    const YamlReading &m_reading;
    YamlText m_text;
    bool m_hasChangedResources = false;
};

std::vector<YamlMaterial> wantedMaterials(const Asset &read, const std::vector<MaterialChange> &changes) {
    std::vector<YamlMaterial> wanted;
    wanted.reserve(read.materials.size());
    for (const Material &material : read.materials)
        wanted.emplace_back(read, material);
    for (const MaterialChange &change : changes) {
        const Material &before = change.before.material();
        if (size_t(change.before.index) >= wanted.size() || read.materials[change.before.index].name != before.name)
            throw InputError{
                before.place,
                QString("the file has changed, and the material \"%1\" is no longer here; open the file again")
                    .arg(before.name)};
        YamlMaterial &material = wanted[change.before.index];
        for (const QString &name : change.editedValues(false)) {
            if (const Value value = change.after.properties(false).value(name); !value.numbers.empty())
                material.values[name] = value;
        }
        const std::map<QString, Slot> textures = change.after.textureSlots(false);
        if (!change.editedSlots(false).isEmpty() && textures.contains("color")) {
            const Slot &slot = textures.at("color");
            material.image = QFileInfo(slot.file).absoluteFilePath();
            material.relinks = slot.relinks;
            material.wrap = slot.wrap ? slot.wrap->first : material.wrap;
        }
    }
    return wanted;
}

bool isSameButForMaterials(const Asset &a, const Asset &b) {
    const auto skyOf = [](const Asset &asset) { return asset.sky.value_or(Properties()).values; };
    return a.materials.size() == b.materials.size() && a.lights == b.lights && a.cameras == b.cameras &&
           skyOf(a) == skyOf(b) && std::ranges::equal(a.nodes, b.nodes, {}, &Node::transform, &Node::transform);
}

} // namespace

/// Anchors let one value stand in many places. So the text is read again after each round, and a material that a
/// change has reached through an alias gets its old value written out.
QByteArray spliceYaml(const QString &file, const Bytes &content, const std::vector<MaterialChange> &changes) {
    constexpr int mostRounds = 24;
    const Bytes utf8 = toUtf8(content);
    QByteArray text(utf8.data(), qsizetype(utf8.size()));
    const YamlReading first(file, text);
    if (first.context.failed())
        throw InputError{{file}, "the file has changed, and now has an error; mend that first"};
    const std::vector<YamlMaterial> wanted = wantedMaterials(first.scene.asset, changes);
    const Material *stuck = &first.scene.asset.materials[changes.front().before.index];
    for (int i = 0; i < mostRounds; ++i) {
        const YamlReading reading(file, text);
        if (reading.context.failed())
            break;
        if (!isSameButForMaterials(first.scene.asset, reading.scene.asset))
            throw InputError{stuck->place, "an edited value has an anchor that more than materials use, so it is not "
                                           "saved; write the value out where the alias is"};
        YamlRound round(reading, text);
        bool isDone = true;
        for (size_t index = wanted.size(); index-- > 0;) {
            if (round.mend(index, wanted[index])) {
                isDone = false;
                stuck = &first.scene.asset.materials[index];
            }
        }
        if (isDone)
            return Writing::encodedLike(content.rawArray().left(4), text);
        if (std::exchange(text, round.result()) == round.result())
            break;
    }
    throw InputError{stuck->place,
                     QString("the scene's text cannot hold the edit of the material \"%1\"; a texture must be a "
                             ".png, .jpg or .hdr, and cannot stand for a palette")
                         .arg(stuck->name)};
}

} // namespace Vitrine::Save

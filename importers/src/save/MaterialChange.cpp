#include "MaterialChange.h"

namespace Vitrine::Save {
namespace {

/// Controls hold floats, so a number that has only been through one is not an edit.
bool alike(const Value &a, const Value &b) {
    const auto equal = [&](double x, double y) {
        return a.scalar == Value::Scalar::Float || b.scalar == Value::Scalar::Float ? float(x) == float(y) : x == y;
    };
    return a.columns == b.columns && std::ranges::equal(a.numbers, b.numbers, equal);
}

template <typename T, typename Alike>
QStringList differingKeys(const std::map<QString, T> &before, const std::map<QString, T> &after, Alike alike) {
    QStringList keys;
    for (const auto &[key, item] : after) {
        const auto old = before.find(key);
        if (old == before.end() || !alike(old->second, item))
            keys << key;
    }
    for (const auto &[key, item] : before) {
        if (!after.contains(key))
            keys << key;
    }
    keys.removeIf([](const QString &key) { return key.startsWith('$'); });
    return keys;
}

/// All that is no value or texture.
auto settingsOf(const Material &material) {
    const auto *pbr = std::get_if<PbrShading>(&material.shading);
    const auto *custom = std::get_if<CustomShading>(&material.shading);
    return std::tuple(material.name, material.alphaMode, material.alphaCutoff, material.doubleSided, pbr && pbr->unlit,
                      custom ? custom->type : QString());
}

} // namespace

const Properties &MaterialState::properties(bool custom) const {
    static const Properties none;
    const auto *shading = std::get_if<CustomShading>(&material().shading);
    return !custom ? material().properties : shading ? shading->properties : none;
}

std::map<QString, Slot> MaterialState::textureSlots(bool custom) const {
    std::map<QString, Slot> result;
    for (const auto &[name, reference] : properties(custom).textures) {
        if (reference.texture >= 0)
            result[name].reference = reference;
    }
    for (const TextureFile &file : edits.textureFiles) {
        if (file.material != index || file.custom != custom)
            continue;
        const TextureRef *reference = properties(custom).texture(file.slot);
        result[file.slot] = {reference ? *reference : TextureRef(), file.path, file.relinks};
    }
    for (const TextureWrap &wrap : edits.textureWraps) {
        if (wrap.material == index && wrap.custom == custom && result.contains(wrap.slot))
            result[wrap.slot].wrap = {wrap.u, wrap.v};
    }
    return result;
}

bool MaterialChange::isEdited() const {
    return settingsOf(before.material()) != settingsOf(after.material()) ||
           !(editedValues(false) + editedValues(true) + editedSlots(false) + editedSlots(true)).isEmpty();
}

QStringList MaterialChange::editedValues(bool custom) const {
    return differingKeys(before.properties(custom).values, after.properties(custom).values, alike);
}

QStringList MaterialChange::editedSlots(bool custom) const {
    return differingKeys(before.textureSlots(custom), after.textureSlots(custom), std::equal_to());
}

} // namespace Vitrine::Save

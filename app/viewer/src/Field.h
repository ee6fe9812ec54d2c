#pragma once

#include <Asset/Usage.h>

#include <optional>

namespace Vitrine::Viewer {

/// One thing about a material that can be edited.
struct Field {
    /// Edits are made in this order.
    enum class Kind { Type, Value, Texture, AlphaMode, AlphaCutoff, DoubleSided };

    int material = -1;
    Kind kind = Kind::Value;
    QString name;
    bool custom = false; ///< It is one of CustomShading::properties.
    QString type{};      ///< The custom type that it belongs to.

    [[nodiscard]] auto key() const { return std::tie(material, kind, name, custom, type); }
    bool operator==(const Field &other) const { return key() == other.key(); }
    bool operator<(const Field &other) const { return key() < other.key(); }
};

/// What a field holds. With neither a value nor a texture, the material leaves it to the default.
struct Setting {
    std::optional<Value> value;
    std::optional<TextureRef> texture;
    QString imagePath; ///< Of the texture, unless it is embedded. It outlasts the texture's index.
    std::pair<Wrap, Wrap> wrap{Wrap::Repeat, Wrap::Repeat};
    QString type{}; ///< A custom type, or empty for PBR.

    bool operator==(const Setting &) const = default;
};

[[nodiscard]] Field textureField(const Material &material, int index, const QString &slot, bool custom);
/// All but the image's path and the wrap.
[[nodiscard]] Setting read(const Material &material, const Field &field);
void write(Material &material, const Field &field, const Setting &setting);

} // namespace Vitrine::Viewer

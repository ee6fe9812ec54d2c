#include "YamlSamplers.h"

#include "YamlValues.h"

namespace Vitrine::Yaml {
namespace {

constexpr Sampler defaultSampler{.mipFilter = MipFilter::None};

Paint readColorSampler(const Document &document, Field field) {
    const bool isInline = field->kind != Item::Kind::Map || field->find("r") || field->find("g") || field->find("b");
    if (!isInline)
        field = Record(document, field, "a colour sampler", {"color", "name"})["color"];
    else if (field->blank() && document.colorCommentAfter(field.mark()).isEmpty() && !field->tag.isEmpty())
        field = {};
    return {.color = readColor(document, field, defaultColor)};
}

Paint readTextureSampler(const Document &document, Field field, Resources &resources) {
    Sampler sampler = defaultSampler;
    Field id = field;
    if (field->kind == Item::Kind::Map) {
        const Record record(document, field, "a texture sampler",
                            {"texture", "filter filterMethod", "wrap wrapMethod", "name"});
        const bool nearest = readChoice(document, record["filter"], {"linear", "nearest"}) == 1;
        sampler.magFilter = sampler.minFilter = nearest ? Filter::Nearest : Filter::Linear;
        sampler.wrapU = sampler.wrapV =
            Wrap(readChoice(document, record["wrap"], {"repeat", "mirrored_repeat", "clamp"}));
        id = record["texture"];
    }
    if (!id)
        document.warn(field.mark(), "this sampler has no \"texture\", so it is drawn magenta");
    return {.kind = Paint::Kind::Texture, .texture = id ? resources.texture(id, sampler) : -1};
}

Paint readPaletteSampler(const Document &document, Field field, Resources &resources) {
    const bool isMap = field->kind == Item::Kind::Map;
    const Field id = isMap ? Record(document, field, "a palette sampler", {"palette", "name"})["palette"] : field;
    if (!id)
        document.warn(field.mark(), "this sampler has no \"palette\", so it is drawn magenta");
    return {.kind = Paint::Kind::Palette, .texture = id ? resources.palette(id) : -1};
}

/// With no tag, the keys tell.
std::optional<Paint::Kind> kindOf(const Document &document, Field field) {
    if (field->tag.isEmpty())
        return field->find("texture")   ? Paint::Kind::Texture
               : field->find("palette") ? Paint::Kind::Palette
                                        : Paint::Kind::Color;
    const int tag = readTag(document, field, "a sampler", {"!color", "!texture", "!palette"});
    return tag < 0 ? std::nullopt : std::optional(Paint::Kind(tag));
}

} // namespace

Properties Paint::properties() const {
    Properties result;
    if (texture >= 0)
        result.textures["color"] = {texture};
    else
        result.values["color"] = color;
    return result;
}

Paint readSampler(const Document &document, Field field, Resources &resources) {
    const std::optional<Paint::Kind> kind = kindOf(document, field);
    if (kind == Paint::Kind::Color)
        return readColorSampler(document, field);
    if (kind == Paint::Kind::Texture)
        return readTextureSampler(document, field, resources);
    return kind ? readPaletteSampler(document, field, resources) : Paint();
}

Paint readEnvironment(const Document &document, Field field, Resources &resources) {
    if (field->tag.isEmpty() && field->kind == Item::Kind::Scalar) {
        const bool looksLikeColor = field->text.startsWith('#') || field->text.startsWith(u"0x", Qt::CaseInsensitive);
        if (resources.contains(field) || !looksLikeColor)
            return readTextureSampler(document, field, resources);
    }
    const Paint paint = readSampler(document, field, resources);
    if (paint.kind != Paint::Kind::Palette)
        return paint;
    document.warn(field.mark(), "the environment takes a colour or a texture, not a palette; it is drawn magenta");
    return {};
}

} // namespace Vitrine::Yaml

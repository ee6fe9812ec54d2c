#include "Palette.h"

#include "SlicerProject.h"

#include "scans/MeshBuilder.h"

namespace Vitrine::Scans {
namespace {

glm::u8vec4 hexColorOf(const XmlTag &tag, const char *attribute) {
    const std::optional<glm::u8vec4> color = toHexColor(tag.text(attribute));
    if (!color)
        tag.fail(QString("\"%1\" is not a colour such as #RRGGBB").arg(tag.string(attribute)));
    return *color;
}

Wrap tileStyleOf(std::string_view style) {
    return style == "mirror"                     ? Wrap::MirroredRepeat
           : style == "clamp" || style == "none" ? Wrap::ClampToEdge
                                                 : Wrap::Repeat;
}

} // namespace

void Palette::read(const XmlTag &tag) {
    const std::string_view name = tag.name();
    if (name == "basematerials" || name == "colorgroup" || name == "texture2dgroup" || name == "multiproperties" ||
        name == "compositematerials") {
        startGroup(tag);
    } else if (name == "texture2d") {
        readTexture(tag);
    } else if (name == "base") {
        glm::vec4 color = tag.text("displaycolor").empty() ? glm::vec4(0.8F, 0.8F, 0.8F, 1)
                                                           : glm::vec4(hexColorOf(tag, "displaycolor")) / 255.0F;
        // Nobody prints with a material that cannot be seen.
        color.a = color.a > 0 ? color.a : 1;
        m_groups[m_open].push_back({int(m_asset.materials.size())});
        m_asset.materials.push_back(coloredMaterial(QString("id%1_").arg(m_open) + tag.string("name"), color));
    } else if (name == "color") {
        m_groups[m_open].push_back({.color = toColor(hexColorOf(tag, "color"))});
    } else if (name == "tex2coord") {
        m_groups[m_open].push_back({m_openMaterial, {}, glm::dvec2{tag.number("u"), tag.number("v")}});
    } else if (name == "multi" || name == "composite") {
        const Choice shown = shownOfMixture(tag);
        m_groups[m_open].push_back(shown);
    }
}

void Palette::startGroup(const XmlTag &tag) {
    m_open = tag.index("id");
    m_groups[m_open].clear();
    m_openLayers = tag.string(tag.name() == "multiproperties" ? "pids" : "matid").split(' ', Qt::SkipEmptyParts);
    m_openIndices = tag.string("matindices").split(' ', Qt::SkipEmptyParts);
    if (m_openLayers.size() > 1 || m_openIndices.size() > 1)
        m_context.warn(tag.place(), "of a mixture of materials, only the topmost or the greatest is drawn");
    if (tag.name() != "texture2dgroup")
        return;
    const auto found = m_textureMaterials.find(tag.index("texid"));
    if (found == m_textureMaterials.end())
        tag.fail(QString("there is no texture %1").arg(tag.index("texid")));
    m_openMaterial = found->second;
}

void Palette::readTexture(const XmlTag &tag) {
    const QString path = QUrl::fromPercentEncoding(tag.string("path").toUtf8());
    Material material = placeholderMaterial("tex_" + tag.string("id"));
    if (const ZipFile::Entry *entry = m_zip.find(path)) {
        Sampler sampler{.wrapU = tileStyleOf(tag.text("tilestyleu")), .wrapV = tileStyleOf(tag.text("tilestylev"))};
        sampler.magFilter = tag.text("filter") == "nearest" ? Filter::Nearest : Filter::Linear;
        material.properties.textures["$tex.diffuse"] = {
            addTexture(m_asset, {path.section('/', -1), {m_zip.pathOf(*entry)}, {}, m_zip.read(*entry)}, sampler)};
    } else {
        m_context.warn(tag.place(), QString("the archive has no image \"%1\"").arg(path));
    }
    m_textureMaterials[tag.index("id")] = int(m_asset.materials.size());
    m_asset.materials.push_back(std::move(material));
}

Palette::Choice Palette::shownOfMixture(const XmlTag &tag) const {
    if (m_openLayers.isEmpty())
        tag.fail("its group names nothing to mix");
    if (tag.name() == "multi") {
        const QStringList indices = tag.string("pindices").split(' ', Qt::SkipEmptyParts);
        return choice(tag, m_openLayers.last().toUInt(), indices.value(m_openLayers.size() - 1).toUInt());
    }
    const QStringList shares = tag.string("values").split(' ', Qt::SkipEmptyParts);
    const auto greatest = std::ranges::max_element(shares, {}, [](const QString &share) { return share.toDouble(); });
    return choice(tag, m_openLayers.first().toUInt(), m_openIndices.value(greatest - shares.begin()).toUInt());
}

const Palette::Choice &Palette::choice(const XmlTag &tag, uint32_t group, uint32_t index) const {
    const auto found = m_groups.find(group);
    if (found == m_groups.end() || index >= found->second.size())
        tag.fail(QString("there is no property %1 in a group %2").arg(index).arg(group));
    return found->second[index];
}

int Palette::apply(const XmlTag &tag, uint32_t group, glm::uvec3 choices, std::span<Corner, 3> corners,
                   VertexLists &lists) const {
    if (!m_groups.contains(group)) {
        m_context.warn({m_context.path()},
                       QString("there is no group of properties %1, so what uses it is grey").arg(group));
        return -1;
    }
    for (int corner = 0; corner < 3; ++corner) {
        const Choice &chosen = choice(tag, group, choices[corner]);
        if (chosen.color) {
            if (lists.colors.empty() || lists.colors.back() != *chosen.color)
                lists.colors.push_back(*chosen.color);
            corners[corner].color = uint32_t(lists.colors.size() - 1);
        }
        if (chosen.texCoord) {
            corners[corner].texCoord = uint32_t(lists.texCoords.size());
            lists.texCoords.push_back(*chosen.texCoord);
        }
    }
    return choice(tag, group, choices.x).material;
}

} // namespace Vitrine::Scans

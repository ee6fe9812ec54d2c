#include "MaterialLibrary.h"

#include "classic/ClassicAsset.h"
#include "scans/MeshBuilder.h"

#include <QFileInfo>

#include <charconv>

namespace Vitrine {
namespace Scans {
namespace {

class ObjReader {
public:
    explicit ObjReader(ImportContext &context)
        : m_context(context),
          m_text(context, context.path(), toUtf8(readModelFile(context)), TextReader::Dialect::Wavefront),
          m_library(context, m_asset) {}

    Asset read() {
        while (m_text.nextLine())
            readLine();
        checkWhole();
        m_lists.colors = toColors(m_colors);
        MeshBuilder builder(m_context, std::move(m_lists));
        if (!m_hasPrimitives)
            group().parts = builder.pointCloud(material());
        const std::vector<int> materials = resolveMaterials();

        m_asset.nodes.push_back({QFileInfo(m_context.path()).fileName(), {builder.origin()}});
        for (Group &group : m_groups) {
            group.parts.renumberMaterials(materials);
            m_asset.nodes.front().children.push_back(int(m_asset.nodes.size()));
            m_asset.nodes.push_back(
                {.name = group.name, .mesh = builder.addMesh(m_asset, group.name, std::move(group.parts))});
        }
        return std::move(m_asset);
    }

private:
    struct Group {
        QString name;
        Parts parts;
    };
    /// A library may come after the faces that use it, so these are looked up in the end.
    struct MaterialUse {
        std::string_view name;
        size_t offset;
    };
    /// An index may lead to what comes later, so the highest is checked in the end.
    struct Reach {
        size_t count = 0;
        size_t offset = 0;
    };

    void readLine() {
        const std::string_view keyword = m_text.word();
        if (keyword == "v") {
            readPosition();
        } else if (keyword == "f" || keyword == "l" || keyword == "p" || keyword == "fo") {
            readPrimitive(keyword.front());
        } else if (keyword == "vt") {
            const double u = m_text.number();
            const std::string_view v = m_text.word();
            m_lists.texCoords.emplace_back(u, v.empty() && !m_text.isInBrokenLine() ? 0 : m_text.numberIn(v));
        } else if (keyword == "vn") {
            m_lists.normals.push_back(glm::dvec3{m_text.number(), m_text.number(), m_text.number()});
        } else if (keyword == "o" || keyword == "g") {
            enterGroup(m_text.rest());
        } else if (keyword == "usemtl") {
            useMaterial(m_text.rest());
        } else if (keyword == "mtllib") {
            m_library.load(m_text);
        } else if (keyword.empty()) {
            readPolypaint(m_text.rest());
        } else if ((keyword == "surf" || keyword == "curv") && !std::exchange(m_hasFreeForms, true)) {
            m_text.warn("free-form curves and surfaces are left out; export them as polygons");
        }
    }

    void readPosition() {
        glm::dvec3 position{m_text.number(), m_text.number(), m_text.number()};
        glm::vec4 more(1);
        int count = 0;
        for (std::string_view word = m_text.word(); !word.empty() && count < 4; word = m_text.word())
            more[count++] = float(m_text.numberIn(word));
        if (count >= 3) {
            m_colors.resize(m_lists.positions.size());
            m_isColored.resize(m_lists.positions.size());
            addColor(more);
        } else if (count == 2) {
            m_text.fail("a vertex has 3 numbers, and then a weight or a colour, but this has 5");
        } else if (count == 1 && more.x != 0) {
            position /= more.x;
        }
        m_lists.positions.push_back(position);
    }

    void addColor(const glm::vec4 &color) {
        m_colors.push_back(color);
        m_isColored.push_back(true);
    }

    /// ZBrush has the vertices' colours in comments: eight hexadecimal digits each, of which the first two are a mask.
    void readPolypaint(std::string_view comment) {
        constexpr std::string_view mark = "#MRGB ";
        for (size_t at = mark.size(); comment.starts_with(mark) && at + 8 <= comment.size(); at += 8) {
            QRgb rgb = 0;
            std::from_chars(&comment[at + 2], comment.data() + at + 8, rgb, 16);
            addColor(glm::vec4(qRed(rgb), qGreen(rgb), qBlue(rgb), 255) / 255.0F);
        }
    }

    /// Takes an index, which counts from 1 or back from the end, and the slash after it.
    uint32_t takeIndex(std::string_view &text, size_t count, Reach &reach) {
        int64_t index = 0;
        const auto [end, error] =
            std::from_chars(text.data() + int(text.starts_with('+')), text.data() + text.size(), index);
        const bool isLast = end == text.data() + text.size();
        if (error != std::errc() || (!isLast && *end != '/') || index == 0 || index >= none || index < -int64_t(count))
            m_text.failAsNot("an index of what the file has", text);
        text.remove_prefix(size_t(end - text.data()) + size_t(!isLast));
        if (index > int64_t(reach.count))
            reach = {size_t(index), m_text.offset()};
        return uint32_t(index < 0 ? int64_t(count) + index : index - 1);
    }

    Corner cornerOf(std::string_view word) {
        Corner corner{takeIndex(word, m_lists.positions.size(), m_reach[0])};
        if (word.starts_with('/'))
            word.remove_prefix(1);
        else if (!word.empty())
            corner.texCoord = takeIndex(word, m_lists.texCoords.size(), m_reach[1]);
        if (!word.empty())
            corner.normal = takeIndex(word, m_lists.normals.size(), m_reach[2]);
        if (corner.position < m_isColored.size() && m_isColored[corner.position])
            corner.color = corner.position;
        return corner;
    }

    void readPrimitive(char kind) {
        m_corners.clear();
        for (std::string_view word = m_text.word(); !word.empty(); word = m_text.word())
            m_corners.push_back(cornerOf(word));
        const auto lacksWhatTheFirstHas = [&first = m_corners](const Corner &last) {
            return (last.texCoord == none && first[0].texCoord != none) ||
                   (last.normal == none && first[0].normal != none);
        };
        if (kind == 'f' && (m_corners.size() < 3 || lacksWhatTheFirstHas(m_corners.back())) && m_text.isInBrokenLine())
            m_text.failAsCutShort("it ends in a face");
        m_hasPrimitives = true;
        Parts &parts = group().parts;
        if (kind == 'f')
            parts.addFace(material(), m_corners);
        else if (kind == 'l')
            parts.addPolyline(material(), m_corners);
        for (size_t point = 0; kind == 'p' && point < m_corners.size(); ++point)
            parts.addFace(material(), {&m_corners[point], 1});
    }

    void enterGroup(std::string_view name) {
        if (name.empty())
            return;
        const auto [entry, isNew] = m_groupsByName.try_emplace(name, m_groups.size());
        if (isNew)
            m_groups.push_back({m_text.name(name)});
        m_group = entry->second;
    }

    Group &group() {
        if (m_groups.empty())
            enterGroup("defaultobject");
        return m_groups[m_group];
    }

    void useMaterial(std::string_view name) {
        const auto [entry, isNew] = m_usesByName.try_emplace(name, int(m_uses.size()));
        if (isNew)
            m_uses.push_back({name, m_text.offset()});
        m_use = entry->second;
    }

    int material() {
        if (m_uses.empty())
            useMaterial({});
        return m_use;
    }

    [[nodiscard]] Place lineAt(size_t offset) const {
        return {m_context.path(),
                m_context.saturated() ? 0 : placeInText(m_context.path(), m_text.text(), offset).line};
    }

    void checkWhole() {
        if (m_lists.positions.empty() && !m_hasPrimitives)
            throw InputError{{m_context.path()}, "this is not an OBJ file, or it is cut short: it has no vertices"};
        const std::array counts{m_lists.positions.size(), m_lists.texCoords.size(), m_lists.normals.size()};
        constexpr std::array kinds{"vertex", "texture coordinate", "normal"};
        for (size_t list = 0; list < counts.size(); ++list) {
            // Programs that drop the coordinates or the normals of a file leave their indices in.
            if (m_reach[list].count > counts[list] && (list == 0 || counts[list] > 0)) {
                throw InputError{lineAt(m_reach[list].offset), QString("this needs %1 %2, but the file has %3")
                                                                   .arg(kinds[list])
                                                                   .arg(m_reach[list].count)
                                                                   .arg(counts[list])};
            }
        }
        if (!m_hasPrimitives && !m_hasFreeForms && (!m_lists.texCoords.empty() || !m_library.isEmpty()))
            m_context.warn({m_context.path()},
                           "the file has no faces, so it may be cut short; its vertices are drawn as points");
    }

    /// The asset's material for each use.
    std::vector<int> resolveMaterials() {
        static const QStringList noMaterial{"", "(null)", "null", "none", "default", "initialshadinggroup"};
        // A file with a library that never says `usemtl` means the last material that it has loaded.
        if (m_uses.size() == 1 && m_uses.front().name.empty() && !m_library.isEmpty())
            return {int(m_asset.materials.size()) - 1};
        std::vector<int> materials;
        for (const auto &[name, offset] : m_uses) {
            if (materials.emplace_back(m_library.find(name)) >= 0)
                continue;
            const QString text = toText(name);
            if (m_library.hasFile() && !noMaterial.contains(text.toLower()))
                m_context.warn(lineAt(offset),
                               QString("no library has the material \"%1\"").arg(text) + notUtf8Hint(text));
            materials.back() = int(m_asset.materials.size());
            m_asset.materials.push_back(
                MaterialLibrary::withDefaults(name.empty() ? placeholderMaterial() : placeholderMaterial(text)));
        }
        return materials;
    }

    ImportContext &m_context;
    TextReader m_text;
    Asset m_asset{.format = "obj", .upAxisKnown = false};
    MaterialLibrary m_library;
    VertexLists m_lists;
    std::vector<glm::vec4> m_colors; ///< By position, up to the last that has one.
    std::vector<bool> m_isColored;
    std::array<Reach, 3> m_reach;
    std::vector<Corner> m_corners;
    std::vector<Group> m_groups;
    std::map<std::string_view, size_t> m_groupsByName;
    size_t m_group = 0;
    std::vector<MaterialUse> m_uses;
    std::map<std::string_view, int> m_usesByName;
    int m_use = 0;
    bool m_hasPrimitives = false;
    bool m_hasFreeForms = false;
};

} // namespace
} // namespace Scans

Asset importObj(ImportContext &context) {
    Asset asset = Scans::ObjReader(context).read();
    return finishScan(context, std::move(asset), false);
}

} // namespace Vitrine

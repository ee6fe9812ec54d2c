#include "MeshBuilder.h"
#include "PointSet.h"
#include "TextReader.h"

#include "classic/ClassicAsset.h"

#include <Vitrine/Parallel.h>

#include <QtEndian>

#include <numeric>

namespace Vitrine {
namespace Scans {
namespace {

constexpr size_t stlHeaderSize = 84;
constexpr size_t facetSize = 50;

/// The normals that a file stores are left out: they are often zero or wrong, and a facet's corners give the true one.
struct Solids {
    QString rootName;
    Material material = placeholderMaterial();
    VertexLists lists;
    std::vector<std::pair<QString, Parts>> solids;
};

size_t statedFacets(const Bytes &file) {
    return qFromLittleEndian<quint32>(file.data() + stlHeaderSize - 4);
}

/// The header of a binary file may start with "solid" too, but its count or its numbers have zero bytes.
bool isTextStl(const Bytes &file) {
    if (file.size() >= stlHeaderSize && file.size() == stlHeaderSize + facetSize * statedFacets(file))
        return false;
    return !toUtf8(file.slice(0, 512)).rawArray().contains('\0');
}

size_t countFacets(ImportContext &context, const Bytes &file) {
    if (file.size() < stlHeaderSize)
        throw InputError{{context.path()}, "the file is cut short in its header"};
    const size_t stated = statedFacets(file);
    const size_t held = (file.size() - stlHeaderSize) / facetSize;
    if (held < stated)
        throw InputError{{context.path()},
                         QString("the file is cut short: it has %1 of its %2 facets").arg(held).arg(stated)};
    const QByteArray after = file.slice(stlHeaderSize + stated * facetSize, file.size()).rawArray();
    if (held == stated || after.count(after.back()) == after.size())
        return stated;
    // Programs that write as they go may never come back to fill in the count.
    const bool areFacets = after.size() % facetSize == 0;
    context.warn({context.path()},
                 areFacets
                     ? QString("the header counts %1 facets, but there are %2; all are read").arg(stated).arg(held)
                     : QString("the %1 bytes after the last facet are ignored").arg(after.size()));
    return areFacets ? held : stated;
}

/// Neighbouring facets mostly lie close in the file, so joining corners run by run leaves little for MeshBuilder.
std::vector<uint32_t> readCorners(const ImportContext &context, const char *facets, size_t count,
                                  std::vector<glm::dvec3> &positions) {
    constexpr size_t runLength = 16384;
    std::vector<uint32_t> corners(3 * count);
    std::vector<std::vector<glm::dvec3>> runs((count + runLength - 1) / runLength);
    const auto endOf = [&](size_t run) { return 3 * std::min((run + 1) * runLength, count); };
    parallelFor(runs.size(), [&](size_t run) {
        context.checkpoint(0.3);
        std::vector<glm::dvec3> &points = runs[run];
        PointSet known(endOf(run) - 3 * run * runLength);
        for (size_t corner = 3 * run * runLength; corner < endOf(run); ++corner) {
            const char *at = facets + corner / 3 * facetSize + (corner % 3 + 1) * sizeof(glm::vec3);
            const glm::dvec3 point(qFromLittleEndian<float>(at), qFromLittleEndian<float>(at + 4),
                                   qFromLittleEndian<float>(at + 8));
            const auto next = uint32_t(points.size());
            corners[corner] = isFinite(point) ? known.add(point, next, points) : next;
            if (corners[corner] == next)
                points.push_back(point);
        }
    });
    positions.reserve(std::transform_reduce(runs.begin(), runs.end(), size_t(0), std::plus(), std::ranges::size));
    for (size_t run = 0; run < runs.size(); ++run) {
        for (size_t corner = 3 * run * runLength; corner < endOf(run); ++corner)
            corners[corner] += uint32_t(positions.size());
        positions.insert(positions.end(), runs[run].begin(), runs[run].end());
    }
    return corners;
}

/// A facet's last two bytes may hold three colours of five bits. Magics, which marks its header with `COLOR=` and the
/// part's own colour, has red lowest and clears the top bit for them. VisCAM and SolidView have blue lowest and set it.
class FacetColors {
public:
    FacetColors(const Bytes &file, size_t count) : m_facets(file.data() + stlHeaderSize) {
        const qsizetype mark = file.slice(0, stlHeaderSize - 8).rawArray().indexOf("COLOR=");
        if (mark >= 0) {
            const auto *bytes = reinterpret_cast<const uchar *>(file.data() + mark + qstrlen("COLOR="));
            partColor = glm::vec4(bytes[0], bytes[1], bytes[2], 255) / 255.0F;
        }
        for (size_t facet = 0; facet < count && !any; ++facet)
            any = wordOf(facet) != 0 && at(facet);
    }

    [[nodiscard]] std::optional<Color> at(size_t facet) const {
        const int word = wordOf(facet);
        if ((word >> 15 == 0) != partColor.has_value())
            return std::nullopt;
        const glm::ivec3 bits = glm::ivec3(word, word >> 5, word >> 10) & 31;
        const glm::u8vec3 bytes = (bits * 255 + 15) / 31;
        return toColor(glm::u8vec4(partColor ? bytes : glm::u8vec3(bytes.b, bytes.g, bytes.r), 255));
    }

    std::optional<glm::vec4> partColor;
    bool any = false;

private:
    [[nodiscard]] int wordOf(size_t facet) const {
        return qFromLittleEndian<quint16>(m_facets + (facet + 1) * facetSize - 2);
    }

    const char *m_facets;
};

Solids readBinaryStl(ImportContext &context, const Bytes &file) {
    const size_t count = countFacets(context, file);
    Solids read{"<STL_BINARY>"};
    std::vector<uint32_t> corners = readCorners(context, file.data() + stlHeaderSize, count, read.lists.positions);
    const FacetColors colors(file, count);
    if (colors.partColor)
        read.material = coloredMaterial(read.material.name, *colors.partColor);
    Primitives &triangles = read.solids.emplace_back().second.of(0, Topology::Triangles);
    if (!colors.any) {
        triangles.positions = std::move(corners);
        return read;
    }
    for (size_t facet = 0; facet < count; ++facet) {
        const std::optional<Color> color = colors.at(facet);
        for (size_t corner = 3 * facet; corner < 3 * facet + 3; ++corner)
            triangles.add({.position = corners[corner], .color = color ? uint32_t(read.lists.colors.size()) : none});
        if (color)
            read.lists.colors.push_back(*color);
    }
    return read;
}

class StlTextReader {
public:
    StlTextReader(ImportContext &context, const Bytes &file) : m_text(context, context.path(), toUtf8(file)) {}

    Solids read() {
        for (std::string_view word = nextWord(); !word.empty(); word = nextWord()) {
            if (equalsIgnoringCase(word, "facet")) {
                readFacet();
            } else if (equalsIgnoringCase(word.substr(0, 5), "solid")) {
                m_read.solids.emplace_back(m_text.name(nameAfterSolid()), Parts());
                m_isOpen = true;
            } else if (equalsIgnoringCase(word.substr(0, 3), "end")) {
                m_text.rest();
                m_isOpen = false;
            } else if (m_read.solids.empty()) {
                throw InputError{m_text.place(),
                                 R"(this is not an STL file: it is text, and does not start with "solid")"};
            } else if (equalsIgnoringCase(word, "color") || !m_isOpen) {
                m_text.rest();
            } else {
                m_text.failAsNot(R"("facet" or "endsolid")", word);
            }
        }
        if (m_isOpen && m_read.lists.positions.empty())
            m_text.failAsCutShort("it has no facet");
        if (m_isOpen)
            m_text.warn(R"(there is no "endsolid", so the file may be cut short)");
        return std::move(m_read);
    }

private:
    std::string_view nextWord() {
        const std::string_view word = m_text.word();
        return word.empty() && m_text.nextLine() ? m_text.word() : word;
    }

    /// A whole file may stand on one line.
    std::string_view nameAfterSolid() {
        const std::string_view first = m_text.word();
        std::string_view last;
        for (std::string_view word = first; !word.empty() && !equalsIgnoringCase(word, "facet"); word = m_text.word())
            last = word;
        m_text.unread();
        return last.empty() ? last : std::string_view(first.begin(), last.end());
    }

    void readFacet() {
        m_corners.clear();
        for (std::string_view word = nextWord(); !equalsIgnoringCase(word, "endfacet"); word = nextWord()) {
            if (word.empty())
                m_text.failAsCutShort("it ends in a facet");
            if (equalsIgnoringCase(word, "facet"))
                m_text.fail(R"(the facet before has no "endfacet")");
            if (equalsIgnoringCase(word, "vertex")) {
                m_corners.push_back({uint32_t(m_read.lists.positions.size())});
                m_read.lists.positions.push_back({m_text.number(), m_text.number(), m_text.number()});
            }
        }
        if (m_corners.size() < 3)
            throw InputError{m_text.place(), QString("the facet has %1 vertices").arg(m_corners.size())};
        if (m_read.solids.empty())
            m_read.solids.emplace_back();
        m_isOpen = true;
        m_read.solids.back().second.addFace(0, m_corners);
    }

    TextReader m_text;
    Solids m_read;
    std::vector<Corner> m_corners;
    bool m_isOpen = false;
};

Solids readStl(ImportContext &context) {
    const Bytes file = readModelFile(context);
    return isTextStl(file) ? StlTextReader(context, file).read() : readBinaryStl(context, file);
}

} // namespace
} // namespace Scans

Asset importStl(ImportContext &context) {
    Scans::Solids read = Scans::readStl(context);
    Scans::MeshBuilder builder(context, std::move(read.lists));
    Asset asset{.format = "stl",
                .nodes = {{read.rootName, {builder.origin()}}},
                .materials = {read.material},
                .upAxisKnown = false};
    for (auto &[name, parts] : read.solids) {
        asset.nodes.front().children.push_back(int(asset.nodes.size()));
        asset.nodes.push_back({.name = name, .mesh = builder.addMesh(asset, name, std::move(parts))});
    }
    return finishScan(context, std::move(asset), true);
}

} // namespace Vitrine

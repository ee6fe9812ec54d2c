#include "MeshReader.h"

#include <Vitrine/Json.h>

#include <rapidjson/memorystream.h>

#include <cfloat>

namespace Vitrine::Omesh {
namespace {

constexpr unsigned parseFlags =
    rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag | rapidjson::kParseValidateEncodingFlag;

/// Finding a line number takes a pass over the text, and an exporter's fault repeats in every row.
constexpr int maxProblems = 10;
constexpr size_t rowsPerCheckpoint = 1 << 15;

enum class Section { Material, Vertices, Indices, Unknown };
const QStringList sectionNames = {"material", "vertices", "indices"};

/// How many objects and arrays are open around a value.
enum Depth { InFile, InMesh, InList, InRow };

/// A handler for RapidJSON's reader, which stops when a call returns false.
class MeshHandler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, MeshHandler> {
public:
    MeshHandler(ImportContext &context, const Bytes &text)
        : m_context(context), m_text(text), m_stream(text.data(), text.size()) {}

    MeshFile read() {
        if (!JsonParser().Parse<parseFlags>(m_stream, *this).IsError())
            checkWhole();
        else if (!m_gaveUp)
            JsonDocument(m_context.path(), m_text).fail(JsonValue(), "invalid JSON"); // It throws with the cause.
        return std::move(m_mesh);
    }

    bool Null() { return misplaced("null", wordStart()); }
    bool Bool(bool /*value*/) { return misplaced("a boolean", wordStart()); }
    bool Int(int value) { return Double(value); }
    bool Uint(unsigned value) { return Double(value); }
    bool Int64(int64_t value) { return Double(double(value)); }
    bool Uint64(uint64_t value) { return Double(double(value)); }

    bool Double(double value) {
        if (m_depth != InRow || m_skipping)
            return misplaced("a number", wordStart());
        return m_section == Section::Vertices ? addComponent(value) : addIndex(value);
    }

    bool String(const char *text, unsigned size, bool /*copy*/) {
        if (m_depth != InMesh || m_section != Section::Material)
            return misplaced("a string", stringStart());
        m_mesh.material = QString::fromUtf8(text, size);
        m_mesh.materialOffset = stringStart();
        return true;
    }

    bool Key(const char *text, unsigned size, bool /*copy*/) {
        if (m_depth != InMesh)
            return true;
        const QString key = QString::fromUtf8(text, size);
        const qsizetype known = sectionNames.indexOf(key);
        m_section = known < 0 ? Section::Unknown : Section(known);
        if (known < 0 && m_unknownKeys++ < maxProblems)
            m_context.warn(place(stringStart()), "unknown key \"" + key + '"' + didYouMean(key, sectionNames));
        if (known >= 0 && std::exchange(m_seen.at(known), true))
            return giveUp(stringStart(), '"' + key + "\" is given twice");
        return true;
    }

    bool StartObject() { return m_depth == InFile ? open() : skip("an object"); }
    bool EndObject(unsigned /*count*/) { return close(); }

    bool StartArray() {
        const bool hasRows = m_section == Section::Vertices || m_section == Section::Indices;
        if (!hasRows || m_skipping || m_depth >= InRow)
            return skip("an array");
        m_rowStart = m_stream.Tell() - 1;
        m_rowSize = 0;
        m_problemsBeforeRow = m_problems;
        return open();
    }

    bool EndArray(unsigned /*count*/) {
        const bool endsRow = m_depth == InRow && !m_skipping;
        close();
        if (!endsRow)
            return true;
        if (++m_rows % rowsPerCheckpoint == 0)
            m_context.checkpoint(double(m_stream.Tell()) / double(m_text.size()));
        return m_section == Section::Vertices ? endVertex() : endTriangle();
    }

private:
    bool open() { return ++m_depth <= JsonDocument::maxDepth; }

    bool close() {
        if (--m_depth == m_skippedDepth)
            m_skipping = false;
        return true;
    }

    /// Passes over an object or array that does not belong where it is.
    bool skip(const char *kind) {
        if (!misplaced(kind, m_stream.Tell() - 1))
            return false;
        if (!std::exchange(m_skipping, true))
            m_skippedDepth = m_depth;
        return open();
    }

    bool misplaced(const char *kind, size_t offset) {
        if (m_depth == InFile)
            return giveUp(offset, QString("a mesh is a JSON object, not %1").arg(kind));
        if (m_skipping || m_section == Section::Unknown)
            return true;
        if (m_section == Section::Material)
            return problem(offset, QString("\"material\" is the path of an .omat file, not %1").arg(kind));
        if (m_depth == InMesh)
            return giveUp(offset, QString("\"%1\" is an array, not %2").arg(sectionNames[int(m_section)], kind));
        if (m_depth == InList)
            return giveUp(offset, QString("%1, not %2").arg(rowRule(), kind));
        return problem(offset, QString("expected a number, not %1").arg(kind));
    }

    bool addComponent(double value) {
        if (std::abs(value) > FLT_MAX)
            return problem(wordStart(), QString("%1 is too large for a float").arg(value));
        m_row[m_rowSize++ % m_row.size()] = float(value);
        return true;
    }

    bool addIndex(double value) {
        ++m_rowSize;
        if (value < 0 || value != std::trunc(value))
            return problem(wordStart(), QString("an index is a whole number from 0, not %1").arg(value));
        if (value >= double(m_mesh.vertices.size())) {
            if (m_seen[int(Section::Vertices)])
                return problem(wordStart(), outOfRange(value));
            if (value > m_largestEarlyIndex) {
                m_largestEarlyIndex = value;
                m_largestEarlyIndexStart = wordStart();
            }
        }
        m_mesh.indices.push_back(uint32_t(std::min(value, double(UINT32_MAX))));
        return true;
    }

    bool endVertex() {
        // A faulty vertex counts too, so that the indices of later ones stay in range.
        const auto &[x, y, z, nx, ny, nz, u, v] = m_row;
        m_mesh.vertices.push_back({{x, y, z}, {nx, ny, nz}, {u, v}});
        if (m_problems > m_problemsBeforeRow)
            return true;
        if (m_rowSize != m_row.size())
            return wrongRowSize();
        if (nx == 0 && ny == 0 && nz == 0)
            return problem(m_rowStart, QString("the normal of vertex %1 is zero").arg(m_mesh.vertices.size() - 1));
        return true;
    }

    bool endTriangle() { return m_rowSize == 3 || m_problems > m_problemsBeforeRow || wrongRowSize(); }

    bool wrongRowSize() { return problem(m_rowStart, QString("%1, but this has %2").arg(rowRule()).arg(m_rowSize)); }

    void checkWhole() {
        for (const Section section : {Section::Vertices, Section::Indices}) {
            if (!m_seen[int(section)])
                m_context.error(place(0), QString("the mesh has no \"%1\"").arg(sectionNames[int(section)]));
        }
        if (m_seen[int(Section::Vertices)] && m_largestEarlyIndex >= double(m_mesh.vertices.size()))
            problem(m_largestEarlyIndexStart, outOfRange(m_largestEarlyIndex));
    }

    [[nodiscard]] QString rowRule() const {
        return m_section == Section::Vertices ? "a vertex is an array of 8 numbers, [x, y, z, nx, ny, nz, u, v]"
                                              : "a triangle is an array of 3 indices";
    }

    [[nodiscard]] QString outOfRange(double index) const {
        return QString("index %1, but there are %2 vertices").arg(index, 0, 'g', 16).arg(m_mesh.vertices.size());
    }

    bool problem(size_t offset, const QString &cause) {
        if (++m_problems == maxProblems)
            return giveUp(offset, cause + "; the rest of the file is not checked");
        m_context.error(place(offset), cause);
        return true;
    }

    bool giveUp(size_t offset, const QString &cause) {
        m_context.error(place(offset), cause);
        m_gaveUp = true;
        return false;
    }

    [[nodiscard]] Place place(size_t offset) const { return placeInText(m_context.path(), m_text, offset); }
    [[nodiscard]] std::string_view textSoFar() const { return {m_text.data(), m_stream.Tell()}; }

    /// Where the number or literal that was just read begins.
    [[nodiscard]] size_t wordStart() const { return textSoFar().find_last_of(" \t\r\n,:[/") + 1; }

    [[nodiscard]] size_t stringStart() const {
        const std::string_view text = textSoFar();
        size_t quote = text.size() - 1;
        do {
            quote = text.rfind('"', quote - 1);
        } while (quote > 0 && text[quote - 1] == '\\');
        return quote;
    }

    ImportContext &m_context;
    const Bytes &m_text;
    rapidjson::MemoryStream m_stream;
    MeshFile m_mesh;

    Section m_section = Section::Unknown;
    std::array<bool, 3> m_seen{};
    int m_depth = InFile;
    bool m_skipping = false;
    int m_skippedDepth = -1;

    std::array<float, 8> m_row{};
    size_t m_rowSize = 0;
    size_t m_rowStart = 0;
    size_t m_rows = 0;
    /// Indices that come before the vertices can only be checked at the end.
    double m_largestEarlyIndex = -1;
    size_t m_largestEarlyIndexStart = 0;

    int m_problems = 0;
    int m_problemsBeforeRow = 0;
    int m_unknownKeys = 0;
    bool m_gaveUp = false;
};

} // namespace

MeshFile readMesh(ImportContext &context, const Bytes &text) {
    return MeshHandler(context, text).read();
}

} // namespace Vitrine::Omesh

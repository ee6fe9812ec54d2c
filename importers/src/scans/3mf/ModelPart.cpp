#include "ModelPart.h"

#include "Palette.h"

#include "scans/TextReader.h"

namespace Vitrine::Scans {
namespace {

ModelPart::Reference referenceOf(const XmlTag &tag) {
    ModelPart::Reference reference{tag.index("objectid"), tag.string("path"), glm::dmat4(1), tag.place()};
    const QStringList numbers = tag.string("transform").simplified().split(' ', Qt::SkipEmptyParts);
    for (int i = 0; i < numbers.size(); ++i) {
        const std::optional<double> number = toNumber(numbers[i].toStdString());
        if (numbers.size() != 12 || !number || !std::isfinite(*number))
            tag.fail("a transform should be 12 numbers");
        reference.matrix[i / 3][i % 3] = *number;
    }
    return reference;
}

class ModelPartReader {
public:
    ModelPartReader(ImportContext &context, const ZipFile &zip, const SlicerProject *project, Asset &asset)
        : m_context(context), m_project(project), m_palette(context, zip, asset) {}

    void read(const XmlTag &tag) {
        const std::string_view name = tag.name();
        if (name == "vertex")
            object(tag).lists.positions.push_back({tag.number("x"), tag.number("y"), tag.number("z")});
        else if (name == "triangle")
            readTriangle(tag);
        else if (name == "beam")
            readBeam(tag);
        else if (name == "object")
            startObject(tag);
        else if (name == "component")
            object(tag).components.push_back(referenceOf(tag));
        else if (name == "item")
            part.build.push_back(referenceOf(tag));
        else if (name == "model")
            readUnit(tag);
        else if (name == "booleanshape" || name == "displacementmesh" || name == "levelset")
            tag.fail(QString("an object that is a <%1> is not read").arg(toText(name)));
        else
            m_palette.read(tag);
    }

    ModelPart part;

private:
    [[nodiscard]] ModelPart::Object &object(const XmlTag &tag) const {
        if (!m_object)
            tag.fail(QString("<%1> stands outside an object").arg(toText(tag.name())));
        return *m_object;
    }

    void readUnit(const XmlTag &tag) {
        static const std::map<QString, double> units{{"micron", 1e-6},     {"millimeter", 0.001}, {"", 0.001},
                                                     {"centimeter", 0.01}, {"inch", 0.0254},      {"foot", 0.3048},
                                                     {"meter", 1}};
        if (const auto unit = units.find(tag.string("unit").toLower()); unit != units.end())
            part.metresPerUnit = unit->second;
        else
            m_context.warn(
                tag.place(),
                QString("the unit \"%1\" is not known, and is taken for millimetres").arg(tag.string("unit")));
    }

    void startObject(const XmlTag &tag) {
        const uint32_t id = tag.index("id");
        const auto [entry, isNew] = part.objects.try_emplace(id, ModelPart::Object{tag.string("name")});
        if (!isNew)
            tag.fail(QString("two objects have the id %1").arg(id));
        m_object = &entry->second;
        m_group = tag.index("pid", none);
        m_choice = tag.index("pindex", 0);
        m_volumes = m_project ? m_project->object(id).volumes : std::span<const SlicerProject::Volume>();
        m_triangles = 0;
    }

    [[nodiscard]] Corner cornerOf(const XmlTag &tag, const char *attribute) const {
        const uint32_t index = tag.index(attribute);
        if (const size_t count = object(tag).lists.positions.size(); index >= count)
            tag.fail(QString("there is the index %1, but the mesh has %2 vertices").arg(index).arg(count));
        return {index};
    }

    void readTriangle(const XmlTag &tag) {
        std::array corners{cornerOf(tag, "v1"), cornerOf(tag, "v2"), cornerOf(tag, "v3")};
        const uint32_t number = m_triangles++;
        while (!m_volumes.empty() && m_volumes.front().last < number)
            m_volumes = m_volumes.subspan(1);
        const SlicerProject::Piece *volume =
            !m_volumes.empty() && m_volumes.front().first <= number ? &m_volumes.front().piece : nullptr;
        if (volume && !volume->isPrinted)
            return;

        int material = -1;
        if (const uint32_t group = tag.index("pid", m_group); group != none) {
            const uint32_t first = tag.index("p1", group == m_group ? m_choice : 0);
            material = m_palette.apply(tag, group, {first, tag.index("p2", first), tag.index("p3", first)}, corners,
                                       m_object->lists);
        }
        if (material < 0)
            material = ~int(filamentOf(tag, volume ? std::min(volume->filament, 255U) : 0));
        m_object->parts.addFace(material, corners);
    }

    uint32_t filamentOf(const XmlTag &tag, uint32_t unpainted) {
        const std::string_view code =
            tag.text("paint_color").empty() ? tag.text("mmu_segmentation") : tag.text("paint_color");
        if (code.empty())
            return unpainted;
        const Paint paint(code);
        if (paint.isMixed && !std::exchange(m_hasMixedPaint, true))
            m_context.warn(tag.place(),
                           "where a slicer has painted part of a triangle, all of it has the colour that covers most");
        return paint.filament > 0 ? paint.filament : unpainted;
    }

    void readBeam(const XmlTag &tag) {
        const std::array ends{cornerOf(tag, "v1"), cornerOf(tag, "v2")};
        m_object->parts.addFace(~0, ends);
        if (!std::exchange(m_hasBeams, true))
            m_context.warn(tag.place(), "the beams of a lattice are drawn as lines");
    }

    ImportContext &m_context;
    const SlicerProject *m_project;
    Palette m_palette;
    ModelPart::Object *m_object = nullptr;
    uint32_t m_group = none; ///< The object's own properties.
    uint32_t m_choice = 0;
    std::span<const SlicerProject::Volume> m_volumes; ///< Those that its triangles have not passed yet.
    uint32_t m_triangles = 0;
    bool m_hasMixedPaint = false;
    bool m_hasBeams = false;
};

} // namespace

ModelPart ModelPart::read(ImportContext &context, const ZipFile &zip, const ZipFile::Entry &entry,
                          const SlicerProject *project, Asset &asset) {
    ModelPartReader reader(context, zip, project, asset);
    readXmlPart(zip, entry, [&](const XmlTag &tag) { reader.read(tag); });
    return std::move(reader.part);
}

} // namespace Vitrine::Scans

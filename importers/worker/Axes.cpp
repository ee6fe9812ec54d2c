#include "Conversion.h"

#include <Vitrine/Pose.h>

#include <QXmlStreamReader>

#include <zip.h>

namespace Vitrine {
namespace {

/// The start of the model inside a 3MF archive.
QByteArray startOf3mfModel(const Bytes &archive) {
    zip_source_t *source = zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr);
    const std::unique_ptr<zip_t, void (*)(zip_t *)> zip(zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    for (qint64 index = 0; index < zip_get_num_entries(zip.get(), 0); ++index) {
        if (!QString(zip_get_name(zip.get(), index, 0)).endsWith(".model", Qt::CaseInsensitive))
            continue;
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(zip_fopen_index(zip.get(), index, 0), zip_fclose);
        QByteArray start(1 << 16, 0);
        return start.left(file ? std::max<qint64>(0, zip_fread(file.get(), start.data(), start.size())) : 0);
    }
    return {};
}

/// 3MF and AMF name their unit on the root element.
double metresPerUnit(const QByteArray &xml) {
    static const std::map<QString, double> units{{"micron", 1e-6}, {"centimeter", 0.01}, {"inch", 0.0254},
                                                 {"foot", 0.3048}, {"feet", 0.3048},     {"meter", 1}};
    constexpr double millimetre = 0.001;
    QXmlStreamReader reader(xml);
    reader.readNextStartElement();
    const auto unit = units.find(reader.attributes().value("unit").toString());
    return unit == units.end() ? millimetre : unit->second;
}

glm::dmat4 uniformScale(double factor) {
    return glm::dmat4(glm::dmat3(factor));
}

glm::dmat4 fbxCorrection(const aiMetadata &settings) {
    glm::dmat3 turn(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        int32_t axis = row;
        int32_t sign = 1;
        settings.Get(name, axis);
        settings.Get(name + "Sign", sign);
        turn[std::clamp(axis, 0, 2)][row++] = sign < 0 ? -1 : 1;
    }
    float centimetres = 1;
    settings.Get("UnitScaleFactor", centimetres);
    return uniformScale(centimetres > 0 ? centimetres / 100.0 : 0.01) *
           (glm::determinant(turn) == 0 ? glm::dmat4(1) : glm::dmat4(turn));
}

glm::dmat4 correctionOf(const Conversion &conversion) {
    const QString &format = conversion.format.name;
    if (format == "fbx" && conversion.scene.mMetaData)
        return fbxCorrection(*conversion.scene.mMetaData);
    const glm::dmat4 turn = conversion.format.up == FormatTraits::Up::Z ? zUpToYUp() : glm::dmat4(1);
    if (format == "3mf")
        return turn * uniformScale(metresPerUnit(startOf3mfModel(conversion.request.content)));
    if (format == "amf")
        return turn * uniformScale(metresPerUnit(conversion.request.content.slice(0, 1 << 16).rawArray()));
    return turn;
}

} // namespace

FormatTraits traitsOf(const QString &extensions) {
    using enum FormatTraits::Up;
    static const std::map<QString, FormatTraits> known{
        {"3ds", {"3ds"}},
        {"3mf", {"3mf", Z}},
        {"ac", {"ac"}},
        {"amf", {"amf", Z}},
        {"blend", {"blend", Z, true}},
        {"cob", {"cob", Z}},
        {"csm", {"csm", Z}},
        {"dae", {"collada", Y, true}},
        {"fbx", {"fbx", Y, true}},
        {"gltf", {"gltf", Y, true}},
        {"hmp", {"hmp", Z}},
        {"obj", {"obj", Unknown, true}},
        {"off", {"off", Unknown}},
        {"ogex", {"ogex", Z, true}},
        {"ply", {"ply", Unknown}},
        {"raw", {"raw", Unknown}},
        {"smd", {"smd", Z}},
        {"stl", {"stl", Unknown}},
    };
    const QStringList names = extensions.toLower().split(' ');
    for (const QString &name : names) {
        if (const auto found = known.find(name); found != known.end())
            return found->second;
    }
    return {names.first()};
}

void standUpright(Conversion &conversion) {
    const glm::dmat4 correction = correctionOf(conversion);
    if (correction == glm::dmat4(1))
        return;
    Asset &asset = conversion.asset;
    const auto movesRoot = [](const Animation &animation) {
        return std::ranges::any_of(
            animation.channels, [](const Channel &channel) { return std::get<NodeTarget>(channel.target).node == 0; });
    };
    if (std::ranges::any_of(asset.animations, movesRoot))
        asset.nodes.push_back({"upright", Transform::fromMatrix(correction), {0}});
    else
        asset.nodes[0].transform = Transform::fromMatrix(correction * asset.nodes[0].transform.matrix());
}

} // namespace Vitrine

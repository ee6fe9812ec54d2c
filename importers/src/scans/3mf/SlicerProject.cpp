#include "SlicerProject.h"

#include "XmlPart.h"

#include <Vitrine/Json.h>

#include <QRegularExpression>

#include <charconv>

namespace Vitrine::Scans {

std::optional<glm::u8vec4> toHexColor(std::string_view text) {
    uint32_t bits = 0;
    if ((text.size() != 7 && text.size() != 9) || text.front() != '#' ||
        std::from_chars(text.data() + 1, text.data() + text.size(), bits, 16).ptr != text.data() + text.size())
        return std::nullopt;
    bits = text.size() == 7 ? bits << 8 | 0xFF : bits;
    return glm::u8vec4(bits >> 24, bits >> 16, bits >> 8, bits);
}

SlicerProject::SlicerProject(const ZipFile &zip) {
    for (const char *name : {"Metadata/model_settings.config", "Metadata/Slic3r_PE_model.config"}) {
        if (const ZipFile::Entry *entry = zip.find(name))
            readObjects(zip, *entry);
    }
    readFilaments(zip);
}

const SlicerProject::Object &SlicerProject::object(uint32_t id) const {
    static const Object plain;
    const auto found = m_objects.find(id);
    return found == m_objects.end() ? plain : found->second;
}

void SlicerProject::readObjects(const ZipFile &zip, const ZipFile::Entry &entry) {
    Object *object = nullptr;
    Piece *piece = nullptr;
    readXmlPart(zip, entry, [&](const XmlTag &tag) {
        const std::string_view name = tag.name();
        if (name == "object") {
            object = &m_objects[tag.index("id")];
            piece = &object->piece;
        } else if (name == "part" && object) {
            piece = &object->components[tag.index("id")];
            piece->isPrinted = tag.text("subtype").empty() || tag.text("subtype") == "normal_part";
        } else if (name == "volume" && object) {
            piece = &object->volumes.emplace_back(Volume{tag.index("firstid"), tag.index("lastid")}).piece;
        } else if (name == "plate") {
            piece = nullptr;
        } else if (name == "metadata" && piece) {
            if (tag.text("key") == "name")
                piece->name = tag.string("value");
            else if (tag.text("key") == "extruder")
                piece->filament = tag.string("value").toUInt();
            else if (tag.text("key") == "volume_type")
                piece->isPrinted = tag.text("value") == "ModelPart";
        }
    });
    for (auto &[id, one] : m_objects)
        std::ranges::sort(one.volumes, {}, &Volume::first);
}

void SlicerProject::readFilaments(const ZipFile &zip) {
    QStringList colors;
    if (const ZipFile::Entry *entry = zip.find("Metadata/project_settings.config")) {
        const JsonDocument settings(zip.pathOf(*entry), zip.read(*entry));
        const JsonValue *list = findMember(settings.root(), "filament_colour");
        for (unsigned i = 0; list && list->IsArray() && i < list->Size(); ++i)
            colors << ((*list)[i].IsString() ? toQString((*list)[i]) : QString());
    } else if (const ZipFile::Entry *ini = zip.find("Metadata/Slic3r_PE.config")) {
        const QString settings = QString::fromUtf8(zip.read(*ini).rawArray());
        const auto listOf = [&](const QString &key) {
            return QRegularExpression("; " + key + " = ([^\r\n]*)").match(settings).captured(1).remove('"').split(';');
        };
        // An extruder's own colour comes before that of the filament in it.
        colors = listOf("extruder_colour");
        const QStringList loaded = listOf("filament_colour");
        colors.resize(std::max(colors.size(), loaded.size()));
        for (qsizetype i = 0; i < colors.size(); ++i)
            colors[i] = colors[i].isEmpty() ? loaded.value(i) : colors[i];
    }
    for (const QString &color : colors.size() > 1 ? colors : QStringList())
        m_filaments.emplace_back(glm::vec3(toHexColor(color.toStdString()).value_or(glm::u8vec4(192))) / 255.0F, 1);
}

/// The code is a tree, depth first, in hexadecimal digits from the last to the first. A digit's low two bits count the
/// sides that are split, which makes one child more than that. In a leaf the high two bits are the filament, or if
/// both are set, it is three more than the next digit.
Paint::Paint(std::string_view code) {
    const auto takeDigit = [&] {
        uint32_t digit = 0;
        if (!code.empty()) {
            std::from_chars(&code.back(), &code.back() + 1, digit, 16);
            code.remove_suffix(1);
        }
        return digit;
    };
    std::array<double, 19> shares{};
    for (std::vector<double> pending{1}; !pending.empty();) {
        const double share = pending.back();
        pending.pop_back();
        const uint32_t digit = takeDigit();
        if (const uint32_t splits = digit & 3; splits > 0)
            pending.insert(pending.end(), splits + 1, share / (splits + 1));
        else
            shares[digit >> 2 == 3 ? 3 + takeDigit() : digit >> 2] += share;
    }
    filament = uint32_t(std::ranges::max_element(shares) - shares.begin());
    isMixed = shares[filament] < 0.999;
}

} // namespace Vitrine::Scans

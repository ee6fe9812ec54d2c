#include "MaterialLibrary.h"

#include "ForeignFiles.h"
#include "scans/MeshBuilder.h"

#include <QDir>

namespace Vitrine::Scans {
namespace {

/// Takes the numbers that come next, up to three. Those that are left out keep their value in `numbers`.
int takeNumbers(TextReader &text, glm::vec3 &numbers) {
    for (int count = 0; count < 3; ++count) {
        const std::optional<double> number = toNumber(text.word());
        if (!number) {
            text.unread();
            return count;
        }
        numbers[count] = float(*number);
    }
    return 3;
}

glm::vec4 asClassicNumber(float number) {
    return {number, 0, 0, 0};
}

} // namespace

Material MaterialLibrary::withDefaults(Material material) {
    const glm::vec4 black(0, 0, 0, 1);
    material.properties.values.insert({{"$clr.diffuse", glm::vec4(0.6F, 0.6F, 0.6F, 1)},
                                       {"$clr.ambient", black},
                                       {"$clr.specular", black},
                                       {"$clr.emissive", black},
                                       {"$clr.transparent", glm::vec4(1)},
                                       {"$mat.opacity", asClassicNumber(1)},
                                       {"$mat.refracti", asClassicNumber(1)},
                                       {"$mat.shininess", asClassicNumber(0)}});
    return material;
}

int MaterialLibrary::find(std::string_view name) const {
    const auto found = m_indices.find(name);
    return found == m_indices.end() ? -1 : found->second;
}

void MaterialLibrary::load(TextReader &line) {
    const QString written = line.name(line.rest());
    if (written.isEmpty())
        return;
    const auto pathOf = [this](const QString &name) { return findForeignFile(m_context.folders(), name); };
    // Spaces part several names, unless they are in one.
    const QStringList several = written.section(" #", 0, 0).simplified().split(' ');
    const bool isOne = !pathOf(written).isEmpty() || std::ranges::all_of(several, &QString::isEmpty, pathOf);
    for (const QString &name : isOne ? QStringList{written} : several) {
        QString path = pathOf(name);
        // A model that was renamed with its library still names the old one.
        if (path.isEmpty() && isOne)
            path = pathOf(QFileInfo(m_context.path()).completeBaseName() + ".mtl");
        if (!path.isEmpty()) {
            read(path);
            continue;
        }
        m_context.dependOn(QDir::cleanPath(QDir(m_context.folders().first()).filePath(name)));
        line.warn(QString("cannot find the material library \"%1\"").arg(name));
    }
}

void MaterialLibrary::read(const QString &path) {
    if (m_loaded.contains(path))
        return;
    m_loaded << path;
    m_folders = m_context.folders() + foldersOf(path);
    m_folders.removeDuplicates();
    TextReader text(m_context, path, toUtf8(m_context.read(path)), TextReader::Dialect::Wavefront);
    for (int material = -1; text.nextLine();) {
        const QString keyword = toText(text.word()).toLower();
        if (keyword == "newmtl") {
            const std::string_view name = text.rest();
            const auto [entry, isNew] = m_indices.try_emplace(std::string(name), int(m_asset.materials.size()));
            if (isNew)
                m_asset.materials.push_back(withDefaults({text.name(name)}));
            material = entry->second;
            m_hasDissolve = false;
        } else if (material >= 0) {
            readStatement(text, keyword, m_asset.materials[material]);
        }
    }
}

void MaterialLibrary::readStatement(TextReader &text, const QString &keyword, Material &material) {
    static const std::map<QString, QString> names{{"ka", "$clr.ambient"},        {"kd", "$clr.diffuse"},
                                                  {"ks", "$clr.specular"},       {"ke", "$clr.emissive"},
                                                  {"tf", "$clr.transparent"},    {"d", "$mat.opacity"},
                                                  {"tr", "$mat.opacity"},        {"ns", "$mat.shininess"},
                                                  {"ni", "$mat.refracti"},       {"pr", "$mat.roughnessFactor"},
                                                  {"pm", "$mat.metallicFactor"}, {"map_ka", "$tex.ambient"},
                                                  {"map_kd", "$tex.diffuse"},    {"map_ks", "$tex.specular"},
                                                  {"map_ke", "$tex.emissive"},   {"map_emissive", "$tex.emissive"},
                                                  {"map_d", "$tex.opacity"},     {"map_ns", "$tex.shininess"},
                                                  {"map_bump", "$tex.height"},   {"bump", "$tex.height"},
                                                  {"norm", "$tex.normals"},      {"map_kn", "$tex.normals"},
                                                  {"disp", "$tex.displacement"}, {"map_disp", "$tex.displacement"},
                                                  {"map_pr", "$tex.roughness"},  {"map_pm", "$tex.metalness"}};
    const auto found = names.find(keyword);
    // Exporters disagree on which way Tr runs, so d decides where there are both.
    if (found == names.end() || (keyword == "tr" && m_hasDissolve))
        return;
    m_hasDissolve |= keyword == "d";
    const QString &name = found->second;
    if (name.startsWith("$tex")) {
        if (const std::optional<TextureRef> reference = readMap(text))
            material.properties.textures[name] = *reference;
        return;
    }
    if (const std::string_view word = text.word(); word != "-halo" && word != "xyz")
        text.unread();
    glm::vec3 numbers(0);
    const int count = takeNumbers(text, numbers);
    const bool isColor = name.startsWith("$clr");
    if (count == 0 || (isColor && count == 2)) {
        text.warn(text.isInBrokenLine()
                      ? "the file is cut short in this line, which is ignored"
                      : QString("the line is ignored: it needs %1").arg(isColor ? "one number or three" : "a number"));
    } else if (isColor) {
        material.properties.values[name] = glm::vec4(count == 1 ? glm::vec3(numbers.x) : numbers, 1);
    } else {
        material.properties.values[name] = asClassicNumber(keyword == "tr" ? 1 - numbers.x : numbers.x);
    }
}

std::optional<TextureRef> MaterialLibrary::readMap(TextReader &text) {
    static const QStringList withOneWord{"-blendu",     "-blendv", "-cc",    "-imfchan", "-type",
                                         "-colorspace", "-bm",     "-boost", "-texres"};
    glm::vec3 offset(0);
    glm::vec3 scale(1);
    glm::vec3 unused(0);
    Wrap wrap = Wrap::Repeat;
    for (bool more = true; more;) {
        const QString option = toText(text.word()).toLower();
        if (option == "-o" || option == "-s" || option == "-t" || option == "-mm")
            takeNumbers(text, option == "-o" ? offset : option == "-s" ? scale : unused);
        else if (option == "-clamp")
            wrap = equalsIgnoringCase(text.word(), "on") ? Wrap::ClampToEdge : Wrap::Repeat;
        else if (withOneWord.contains(option))
            text.word();
        else
            more = false;
    }
    text.unread();
    // 3ds Max writes the strength of a bump map after its name.
    const QString name = text.name(text.rest()).section(" -bm ", 0, 0).section(" # ", 0, 0);
    if (name.isEmpty() || name == ".")
        return std::nullopt;

    const auto [image, isNewImage] = m_images.try_emplace(name, int(m_asset.images.size()));
    if (isNewImage)
        m_asset.images.push_back(readForeignImage(m_context, m_folders, name));
    const auto [texture, isNew] = m_textures.try_emplace({image->second, wrap}, int(m_asset.textures.size()));
    if (isNew)
        m_asset.textures.push_back({m_asset.images[image->second].name, image->second, {.wrapU = wrap, .wrapV = wrap}});
    // The options are for a v that runs upwards.
    const glm::vec2 shift(offset.x, 1 - scale.y - offset.y);
    if (!std::isfinite(shift.x + shift.y + scale.x))
        return TextureRef{texture->second};
    return TextureRef{.texture = texture->second, .offset = shift, .scale = scale};
}

} // namespace Vitrine::Scans

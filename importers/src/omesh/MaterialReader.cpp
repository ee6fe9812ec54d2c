#include "MaterialReader.h"

#include "UniformReader.h"

#include <QFileInfo>

namespace Vitrine::Omesh {
namespace {

/// Far more than a driver takes, and few enough that finding each one's line stays quick.
constexpr unsigned maxUniforms = 4096;

bool namesEnginePhong(QString reference) {
    return ('/' + reference.replace('\\', '/')).endsWith("/Engine/Shaders/Phong", Qt::CaseInsensitive);
}

class MaterialReader {
public:
    MaterialReader(ImportContext &context, GameFolder &game, const QString &path)
        : m_context(context), m_game(game), m_json(path, context.read(path)) {}

    void addTo(Asset &asset) {
        const JsonValue &root = m_json.root();
        if (!root.IsObject())
            m_json.fail(root, "a material is a JSON object, not " + kindOf(root));
        m_material.name = QFileInfo(m_json.file()).completeBaseName();
        m_material.place = m_json.placeOf(root);
        checkKeys();
        // The texture goes first: it shows which game the material is in, where a built-in shader cannot.
        readTexture(asset);
        readShader();
        readUniforms();
        m_material.shading = std::move(m_shading);
        asset.materials.push_back(std::move(m_material));
    }

private:
    void checkKeys() const {
        const QStringList known = {"shader", "texture", "uniforms"};
        QStringList seen;
        for (const auto &member : m_json.root().GetObject()) {
            const QString key = toQString(member.name);
            if (seen.contains(key))
                m_json.fail(member.name, '"' + key + "\" is given twice");
            if (known.contains(key))
                seen << key;
            else if (!m_context.saturated())
                m_context.warn(m_json.placeOf(member.name), "unknown key \"" + key + '"' + didYouMean(key, known));
        }
    }

    [[nodiscard]] QString pathIn(const JsonValue &value, const QString &key) const {
        if (!value.IsString())
            m_json.fail(value, '"' + key + "\" is a path, not " + kindOf(value));
        return toQString(value);
    }

    void readTexture(Asset &asset) {
        const JsonValue *value = findMember(m_json.root(), "texture");
        const QString reference = value && !value->IsNull() ? pathIn(*value, "texture") : QString();
        if (reference.isEmpty())
            return;
        const QString found = m_game.find(reference);
        const QString path = found.isEmpty() ? m_game.expectedPath(reference) : found;
        m_material.properties.textures["uTexture"].texture = int(asset.textures.size());
        asset.textures.push_back(
            {QFileInfo(path).fileName(), int(asset.images.size()), {.mipFilter = MipFilter::None}});
        asset.images.push_back(m_context.readImage(path, reference, m_json.placeOf(*value)));
    }

    void readShader() {
        const JsonValue *value = findMember(m_json.root(), "shader");
        if (!value) {
            m_context.error(m_material.place, "the material has no \"shader\"");
            return;
        }
        const QString reference = pathIn(*value, "shader");
        m_shading.vertex = readStage(reference + ".vert");
        m_shading.fragment = readStage(reference + ".frag");
        if (const QString fault = shaderFault(reference); !fault.isEmpty())
            m_context.error(m_json.placeOf(*value), fault);
    }

    [[nodiscard]] ShaderSource readStage(const QString &reference) {
        const QString path = m_game.find(reference);
        if (path.isEmpty()) {
            m_context.dependOn(m_game.expectedPath(reference));
            return {};
        }
        const Bytes code = toUtf8(m_context.read(path));
        return {path, QByteArray(code.data(), qsizetype(code.size()))};
    }

    [[nodiscard]] QString shaderFault(const QString &reference) const {
        const bool hasVertex = !m_shading.vertex.path.isEmpty();
        const bool hasFragment = !m_shading.fragment.path.isEmpty();
        if (hasVertex != hasFragment) {
            return QString("a shader needs both halves, but \"%1%2\" is missing")
                .arg(reference, hasVertex ? ".frag" : ".vert");
        }
        if (hasVertex || namesEnginePhong(reference))
            return {};
        if (reference.endsWith(".vert", Qt::CaseInsensitive) || reference.endsWith(".frag", Qt::CaseInsensitive))
            return QString("name a shader without its extension: \"%1\"").arg(reference.chopped(5));
        return QString(R"(cannot find the shader "%1": there is no %2.vert or %2.frag)")
            .arg(reference, m_game.expectedPath(reference));
    }

    void readUniforms() {
        const JsonValue *uniforms = findMember(m_json.root(), "uniforms");
        if (!uniforms || uniforms->IsNull())
            return;
        if (!uniforms->IsObject())
            m_json.fail(*uniforms, "\"uniforms\" is an object, not " + kindOf(*uniforms));
        if (uniforms->MemberCount() > maxUniforms)
            m_json.fail(*uniforms, QString("there are more than the limit of %1 uniforms").arg(maxUniforms));
        for (const auto &member : uniforms->GetObject()) {
            const QString name = toQString(member.name);
            const Place place = m_json.placeOf(member.name);
            if (!m_shading.uniformPlaces.emplace(name, place).second)
                m_context.error(place, "uniform \"" + name + "\" is given twice");
            try {
                // Not assigned: in Qt 6.4, moving into a QVarLengthArray leaks what it held.
                m_material.properties.values.emplace(name, readUniform(m_json, name, member.value));
            } catch (const InputError &failure) {
                m_context.report(failure.diagnostic());
            }
        }
    }

    ImportContext &m_context;
    GameFolder &m_game;
    JsonDocument m_json;
    Material m_material = plainMaterial();
    GlslShading m_shading;
};

} // namespace

Material plainMaterial() {
    return {.shading = GlslShading(), .doubleSided = true};
}

void addMaterial(ImportContext &context, GameFolder &game, const QString &path, Asset &asset) {
    MaterialReader(context, game, path).addTo(asset);
}

} // namespace Vitrine::Omesh

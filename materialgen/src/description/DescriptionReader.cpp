#include <Vitrine/MaterialDescription.h>

#include "description/JsonReader.h"
#include "description/ShaderChecks.h"
#include "description/ShaderCode.h"

#include <MaterialGen/LitShaders.h>
#include <MaterialGen/Names.h>
#include <Vitrine/Files.h>

#include <QFileInfo>

#include <algorithm>

namespace Vitrine {
namespace {

constexpr qint64 maxDescriptionSize = qint64(4) << 20;
constexpr unsigned maxProperties = 256;
constexpr unsigned maxPasses = 16;
constexpr unsigned maxShadersInPass = 48;

using PropertyType = MaterialProperty::Type;

bool isKnownVersion(const ShaderFormat &format) {
    static const std::array<QList<int>, 3> versions{
        {{20, 21, 30, 31, 32, 33, 40, 41, 42, 43, 44, 45, 46}, {20, 30, 31, 32}, {10}}};
    return format.majorVersion > 0 && format.majorVersion < 10 && format.minorVersion >= 0 &&
           format.minorVersion < 10 &&
           versions[size_t(format.api)].contains(format.majorVersion * 10 + format.minorVersion);
}

class DescriptionReader : JsonReader {
public:
    DescriptionReader(const JsonDocument &document, MaterialDescriptionResult &result)
        : JsonReader(document, result.diagnostics), m_code(document, result.files) {}

    MaterialDescription read() {
        const JsonValue &root = document().root();
        MaterialDescription description;
        expectObject(root, "a description",
                     {"type", "kind", "doc", "properties", "passes", "shaders", "blending", "cull", "$schema"});
        attempt([&] {
            const JsonValue &type = required(root, "type", "a description");
            description.type = string(type);
            description.place = document().placeOf(type);
            if (const QString fault = faultInTypeName(description.type); !fault.isEmpty())
                fail(type, fault);
        });
        attempt([&] { description.doc = optionalString(root, "doc"); });
        if (const JsonValue *properties = findMember(root, "properties")) {
            attempt([&] {
                for (const JsonValue &property : array(*properties, "properties", maxProperties))
                    attempt([&] { description.properties.push_back(readProperty(property, description.properties)); });
            });
        }
        attempt([&] { optionalChoice(root, "kind", "kind", description.kind); });
        attempt([&] {
            description.passes = readPasses(root);
            if (description.kind == MaterialDescription::Kind::Effect)
                checkEffect(root, description);
        });
        return description;
    }

private:
    void checkEffect(const JsonValue &root, const MaterialDescription &description) const {
        for (const char *key : {"passes", "blending", "cull"}) {
            if (const JsonValue *misplaced = findMember(root, key))
                fail(*misplaced, QString("an effect has no \"%1\"").arg(key));
        }
        for (const MaterialShader &shader : description.passes.front().shaders) {
            if (shader.stage != ShaderStage::Fragment || shader.isSurface || shader.format || !shader.graph.isEmpty())
                throw InputError{shader.place, R"(an effect has one Fragment shader, with no "format" and no "graph")"};
            if (const int line = lineOfLightingInclude(shader))
                throw InputError{shader.placeOfLine(line), "an effect cannot read the scene's lights"};
        }
    }

    MaterialProperty readProperty(const JsonValue &object, const std::vector<MaterialProperty> &earlier) {
        expectObject(object, "a property", {"name", "type", "doc", "default", "min", "max", "srgb"});
        const JsonValue &name = required(object, "name", "a property");
        MaterialProperty property;
        property.name = string(name);
        property.place = document().placeOf(name);
        property.type = choice<PropertyType>(required(object, "type", "a property"), "property type");
        if (const QString fault = faultInPropertyName(property, earlier); !fault.isEmpty())
            fail(name, fault);
        property.doc = optionalString(object, "doc");
        property.min = readLimit(object, "min", property.type);
        property.max = readLimit(object, "max", property.type);
        if (property.min && property.max && *property.min > *property.max)
            fail(*findMember(object, "min"), "\"min\" is greater than \"max\"");
        readDefault(findMember(object, "default"), property);
        if (const JsonValue *srgb = findMember(object, "srgb")) {
            if (property.type != PropertyType::Color)
                fail(*srgb, R"(only a color has "srgb")");
            property.srgb = boolean(*srgb);
        }
        return property;
    }

    [[nodiscard]] std::optional<double> readLimit(const JsonValue &object, const char *key, PropertyType type) const {
        const JsonValue *limit = findMember(object, key);
        if (!limit)
            return {};
        if (type == PropertyType::Bool || type == PropertyType::Texture2D)
            fail(*limit, QString("a %1 has no \"%2\"").arg(spelling(type), key));
        return type == PropertyType::Int ? integer(*limit) : number(*limit);
    }

    void readDefault(const JsonValue *value, MaterialProperty &property) const {
        const int count = property.componentCount();
        const auto withinLimits = [&](double component) {
            return std::clamp(component, property.min.value_or(-HUGE_VAL), property.max.value_or(HUGE_VAL));
        };
        std::fill_n(property.defaultValue.begin(), count, withinLimits(0));
        if (property.type == PropertyType::Color)
            property.defaultValue[3] = 1;
        if (!value)
            return;
        if (property.type == PropertyType::Texture2D)
            fail(*value, "a texture2d has no \"default\"; one that is not set reads as white");
        if (property.type == PropertyType::Bool) {
            property.defaultValue[0] = double(boolean(*value));
            return;
        }
        const int given = value->IsArray() ? int(value->Size()) : 1;
        const bool isColorWithoutAlpha = property.type == PropertyType::Color && given == 3;
        if (count > 1 && given != count && !isColorWithoutAlpha)
            fail(*value,
                 QString("the default of a %1 is an array of %2 numbers").arg(spelling(property.type)).arg(count));
        for (int index = 0; index < std::min(given, count); ++index) {
            const JsonValue &component = count > 1 ? (*value)[index] : *value;
            const double read = property.type == PropertyType::Int ? integer(component) : number(component);
            const bool isAlpha = property.type == PropertyType::Color && index == 3;
            if (isAlpha && (read < 0 || read > 1))
                fail(component, "the alpha of a color is from 0 to 1");
            if (!isAlpha && read != withinLimits(read))
                fail(component, "the default is outside \"min\" and \"max\"");
            property.defaultValue[size_t(index)] = read;
        }
    }

    std::vector<MaterialPass> readPasses(const JsonValue &root) {
        const JsonValue *list = findMember(root, "passes");
        if (!list) {
            if (!findMember(root, "shaders"))
                fail(root, R"(a description needs the key "passes" or "shaders")");
            return {readPass(root, MaterialPass::Type::TransparentAndOpaque)};
        }
        for (const char *key : {"shaders", "blending", "cull"}) {
            if (const JsonValue *misplaced = findMember(root, key))
                fail(*misplaced, QString("a description with \"passes\" has \"%1\" inside each pass").arg(key));
        }
        if (array(*list, "passes", maxPasses).Empty())
            fail(*list, "a description needs at least one pass");
        std::vector<MaterialPass> passes;
        for (const JsonValue &object : list->GetArray()) {
            attempt([&] {
                expectObject(object, "a pass", {"type", "doc", "blending", "cull", "shaders"});
                auto type = MaterialPass::Type::TransparentAndOpaque;
                optionalChoice(object, "type", "pass type", type);
                passes.push_back(readPass(object, type));
            });
        }
        return passes;
    }

    MaterialPass readPass(const JsonValue &object, MaterialPass::Type type) {
        MaterialPass pass;
        pass.type = type;
        pass.place = document().placeOf(object);
        optionalChoice(object, "cull", "cull mode", pass.cull);
        if (const JsonValue *blending = findMember(object, "blending")) {
            attempt([&] { pass.blending = readBlending(*blending); });
            const bool neverBlends = type == MaterialPass::Type::Opaque || type == MaterialPass::Type::Background;
            if (neverBlends && pass.blending != MaterialBlending())
                warn(*blending, QString("a pass of type %1 does not blend").arg(spelling(type)));
        }
        const JsonValue &shaders = required(object, "shaders", "a pass");
        bool allRead = true;
        for (const JsonValue &shader : array(shaders, "shaders", maxShadersInPass))
            allRead &= attempt([&] { pass.shaders.push_back(readShader(shader, pass.shaders)); });
        if (allRead && std::ranges::count(pass.shaders, ShaderStage::Fragment, &MaterialShader::stage) == 0)
            fail(shaders, "a pass needs a Fragment shader, or a Surface");
        return pass;
    }

    MaterialBlending readBlending(const JsonValue &object) {
        expectObject(object, "\"blending\"",
                     {"function", "sourceRGB", "sourceAlpha", "destinationRGB", "destinationAlpha"});
        MaterialBlending blending;
        optionalChoice(object, "function", "blend function", blending.function);
        optionalChoice(object, "sourceRGB", "blend factor", blending.sourceRgb);
        optionalChoice(object, "sourceAlpha", "blend factor", blending.sourceAlpha);
        optionalChoice(object, "destinationRGB", "blend factor", blending.destinationRgb);
        optionalChoice(object, "destinationAlpha", "blend factor", blending.destinationAlpha);
        return blending;
    }

    ShaderFormat readFormat(const JsonValue &object) {
        expectObject(object, "\"format\"", {"api", "major", "minor"});
        const ShaderFormat format{choice<ShaderFormat::Api>(required(object, "api", "a format"), "API"),
                                  integer(required(object, "major", "a format")),
                                  integer(required(object, "minor", "a format"))};
        if (!isKnownVersion(format))
            fail(object, "there is no " + toText(format));
        return format;
    }

    MaterialShader readShader(const JsonValue &object, const std::vector<MaterialShader> &earlier) {
        expectObject(object, "a shader", {"type", "format", "code", "file", "graph"});
        MaterialShader shader;
        shader.place = document().placeOf(object);
        static const QStringList types = spellings<ShaderStage>() + QStringList("Surface");
        const int type = indexIn(types, required(object, "type", "a shader"), "shader type");
        shader.isSurface = type == types.size() - 1;
        shader.stage = shader.isSurface ? ShaderStage::Fragment : ShaderStage(type);
        if (shader.isSurface && (findMember(object, "format") || findMember(object, "graph")))
            fail(object, R"(a Surface shader has no "format" and no "graph")");
        if (const JsonValue *format = findMember(object, "format"))
            shader.format = readFormat(*format);
        for (const MaterialShader &other : earlier) {
            if (other.isSurface || shader.isSurface)
                fail(object, "a Surface shader is the only one of its pass; its vertex() can move the vertices");
            if (other.stage == shader.stage && other.format == shader.format)
                fail(object, QString("this pass already has a %1 shader for %2, on line %3")
                                 .arg(spelling(shader.stage), shader.format ? toText(*shader.format) : "any format")
                                 .arg(other.place.line));
        }

        const JsonValue *graph = findMember(object, "graph");
        const JsonValue *file = findMember(object, "file");
        const JsonValue *code = findMember(object, "code");
        // As in Kuesa, code is used in place of a graph beside it, unless it is empty.
        if (code && graph && string(*code).trimmed().isEmpty())
            code = nullptr;
        const JsonValue *source = code ? code : (file ? file : graph);
        if (!source || (code && file))
            fail(object, R"(a shader needs one of "code", "file" and "graph")");
        if (string(*source).trimmed().isEmpty())
            fail(*source, "this string is empty");
        if (code)
            m_code.readInline(*code, shader);
        else if (file)
            m_code.readFromFile(*file, shader);
        else
            shader.graph = string(*graph);
        if (shader.isSurface)
            checkSurfaceForm(shader);
        return shader;
    }

    ShaderCodeReader m_code;
};

} // namespace

MaterialDescriptionResult readMaterialDescription(const QString &path, ShaderChecks checks) {
    MaterialDescriptionResult result;
    result.files << toPath(path);
    const QString file = result.files.front();
    try {
        if (QFileInfo(file).size() > maxDescriptionSize)
            throw InputError{
                {file}, QString("the description is larger than the limit of %1 MiB").arg(maxDescriptionSize >> 20)};
        const JsonDocument document(file, readFile(file));
        MaterialDescription description = DescriptionReader(document, result).read();
        if (!hasErrors(result.diagnostics))
            checkShaders(description, checks, result.diagnostics);
        if (!hasErrors(result.diagnostics))
            result.description = std::move(description);
    } catch (const InputError &error) {
        result.diagnostics.push_back(error.diagnostic());
    }
    return result;
}

} // namespace Vitrine

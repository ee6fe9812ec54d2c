#include "CustomBinding.h"

#include "CustomPasses.h"
#include "CustomValues.h"
#include "DeviceTechniques.h"
#include "LitPasses.h"
#include "TypeLookup.h"
#include "device/Device.h"
#include "materials/pbr/PbrDefines.h"

#include <Glsl/MaterialShaders.h>
#include <MaterialGen/LitShaders.h>
#include <Scene/Vertices.h>
#include <Vitrine/Tangents.h>

#include <Qt3DRender/QParameter>

#include <QGenericMatrix>

#include <glm/gtc/type_ptr.hpp>

namespace Vitrine {
namespace {

/// A material's properties object, and the values that it was last given from the pose.
struct LiveProperties {
    GLTF2MaterialProperties *node = nullptr;
    Properties applied;
    float appliedCutoff = 0;
};

/// Programs hold on to properties objects, so these outlive a binding that is made again.
struct CustomState : SharedState {
    explicit CustomState(RenderContext &context) : context(context) {}

    /// What the device lacks for the type, or nothing.
    const QString &lackFor(const FoundType &found) {
        const auto [entry, isNew] = lacks.try_emplace(&found);
        if (!isNew)
            return entry->second;
        const MaterialDescription &description = found.type->description;
        const int room = (found.needsOwnEntity ? Device::get().textureUnits : context.unitsForMaterials()) -
                         (found.isLit ? unitsForLighting : 0);
        const auto textures = std::ranges::count_if(description.properties, [&](const MaterialProperty &property) {
            return property.type == MaterialProperty::Type::Texture2D && isReadByAShader(property.name, description);
        });
        return entry->second = textures > room
                                   ? QString("has %1 textures where there is room for %2").arg(textures).arg(room)
                                   : deviceTechniques(description).lack;
    }

    RenderContext &context;
    TypeLookup types;
    std::map<const FoundType *, QString> lacks;
    std::map<std::pair<int, QString>, LiveProperties> properties;
    /// By the original, and the set of texture coordinates that new tangents follow.
    std::map<std::pair<const Geometry *, std::optional<int>>, Geometry> completed;
    Qt3DRender::QParameter *clock = nullptr;
};

const CustomShading &customOf(const Material &material) {
    return std::get<CustomShading>(material.shading);
}

template <typename Map>
const typename Map::mapped_type *entryOf(const Map &map, const QString &name) {
    const auto found = map.find(name);
    return found == map.end() ? nullptr : &found->second;
}

template <typename T>
bool differ(const T *first, const T *second) {
    return first && second ? *first != *second : first != second;
}

/// What cannot change without other draws.
struct Layout {
    Layout(const Material &material, const MaterialDescription &description)
        : type(customOf(material).type), opaque(material.alphaMode != AlphaMode::Blend),
          masked(material.alphaMode == AlphaMode::Mask), doubleSided(material.doubleSided),
          receivesShadows(material.receivesShadows), sets(texCoordSets(description, customOf(material).properties)) {}

    QString type;
    bool opaque;
    bool masked;
    bool doubleSided;
    bool receivesShadows;
    std::vector<int> sets;

    bool operator==(const Layout &) const = default;
};

} // namespace

class CustomBinding : public MaterialBinding {
public:
    CustomBinding(const BindingSource &source, const FoundType &found)
        : m_context(source.context), m_state(m_context.shared<CustomState>()), m_found(found), m_type(*found.type),
          m_layout(source.material, m_type.description), m_live(m_state.properties[{source.index, m_layout.type}]) {
        if (!m_live.node)
            m_live.node = m_type.createProperties();
        apply(source.material);
        m_live.node->setObjectName(source.material.name);
        m_live.node->setParent(m_context.owner());
    }

    [[nodiscard]] std::vector<VertexInput> inputs() const override { return standardInputs(m_layout.sets); }
    [[nodiscard]] bool needsOwnEntity() const override { return m_found.needsOwnEntity; }
    [[nodiscard]] Qt3DCore::QNode *propertiesNode() const override { return m_live.node; }

    [[nodiscard]] bool isSorted() const override {
        return std::ranges::any_of(m_type.description.passes,
                                   [&](const MaterialPass &pass) { return isBlended(pass, m_layout.opaque); });
    }

    const Geometry &completed(const Geometry &geometry) override {
        const bool addsTangents = m_found.readsTangents && !geometry.attribute(Semantic::Tangent);
        const bool addsNormals = (m_found.readsNormals || addsTangents) && !geometry.attribute(Semantic::Normal);
        if (geometry.triangleCount() == 0 || (!addsNormals && !addsTangents))
            return geometry;
        const std::optional<int> set = addsTangents ? std::optional(m_layout.sets.front()) : std::nullopt;
        const auto [entry, isNew] = m_state.completed.try_emplace({&geometry, set});
        if (isNew) {
            entry->second = addsNormals ? withFlatNormals(geometry) : geometry;
            if (set)
                generateTangents(entry->second, *set);
        }
        return entry->second;
    }

    [[nodiscard]] Qt3DRender::QMaterial *createStandIn() const override {
        return m_type.createMaterial(nullptr, m_live.node);
    }

    [[nodiscard]] bool showsChannels() const override {
        return std::ranges::any_of(m_type.description.passes, surfaceOf);
    }

    [[nodiscard]] OwnVertices ownVertices() override {
        const auto pass = std::ranges::find_if(m_type.description.passes, surfaceOf);
        if (pass == m_type.description.passes.end())
            return {};
        OwnVertices own{vertexPreamble(m_type.description, *surfaceOf(*pass)), m_live.node->uniforms()};
        if (Qt3DRender::QParameter *time = clock()) {
            own.preamble = withWordRenamed(own.preamble, "time", time->name().toLatin1());
            own.uniforms << time;
        }
        return own;
    }

    Qt3DRender::QMaterial *createMaterial(const DrawVariant &asked) override {
        DrawVariant variant = asked;
        variant.options.receivesShadows &= m_layout.receivesShadows;
        QByteArray key = "custom " + m_layout.type.toUtf8() + ' ' + variant.key() +
                         char('0' + m_layout.opaque + 2 * m_layout.doubleSided + 4 * m_layout.masked);
        if (m_found.isLit)
            key += viewDefines(variant.options, true).join(',') + char('0' + variant.options.castsShadows);
        Qt3DRender::QEffect *effect = m_context.effect(key, [&] {
            GLTF2MaterialEffect *made = m_type.createEffect();
            made->setOpaque(m_layout.opaque);
            made->setDoubleSided(m_layout.doubleSided);
            made->setAlphaCutoffEnabled(m_layout.masked);
            made->adaptTo(variant, clock());
            return made;
        });
        m_context.needs.environment |= m_found.isLit && variant.options.view == Look::Shaded;
        m_context.needs.runningClock |= m_found.readsTime && !m_context.shaderTime;
        return m_type.createMaterial(static_cast<GLTF2MaterialEffect *>(effect), m_live.node);
    }

    bool update(const Material &material) override {
        if (!std::holds_alternative<CustomShading>(material.shading) ||
            Layout(material, m_type.description) != m_layout)
            return false;
        apply(material);
        return true;
    }

private:
    /// Null if the shaders keep Qt3D's own time.
    Qt3DRender::QParameter *clock() {
        if (!m_found.readsTime || !m_context.shaderTime)
            return nullptr;
        if (!m_state.clock)
            m_state.clock = new Qt3DRender::QParameter("vitrineTime", float(*m_context.shaderTime), m_context.owner());
        return m_state.clock;
    }

    /// Sets only what has changed in the pose, so an animation leaves alone what a program has set.
    void apply(const Material &material) {
        const Properties &next = customOf(material).properties;
        const Properties before = std::exchange(m_live.applied, next);
        for (const MaterialProperty &property : m_type.description.properties) {
            const QString &name = property.name;
            if (property.type == MaterialProperty::Type::Texture2D)
                applyTexture(name, next.texture(name), before.texture(name));
            else if (const Value *value = entryOf(next.values, name); differ(value, entryOf(before.values, name)))
                m_live.node->setPropertyValue(name, toPropertyValue(property, value));
        }
        const float cutoff = material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : 0;
        if (std::exchange(m_live.appliedCutoff, cutoff) != cutoff)
            m_live.node->setAlphaCutoff(cutoff);
    }

    void applyTexture(const QString &name, const TextureRef *next, const TextureRef *before) {
        if (!differ(next, before))
            return;
        const TextureRef reference = next ? *next : TextureRef();
        if (reference.texture != (before ? before->texture : -1))
            m_live.node->setPropertyValue(name, QVariant::fromValue(m_context.texture(reference.texture, false)));
        if (!m_type.description.property(name + "Transform")) {
            const QMatrix3x3 matrix(glm::value_ptr(glm::transpose(reference.matrix())));
            m_live.node->setUniform(name + "Transform", QVariant::fromValue(matrix));
        }
    }

    RenderContext &m_context;
    CustomState &m_state;
    const FoundType &m_found;
    const MaterialType &m_type;
    Layout m_layout;
    LiveProperties &m_live;
};

std::unique_ptr<MaterialBinding> bindCustom(const BindingSource &source) {
    Diagnostics diagnostics;
    const FoundType &found = source.context.shared<CustomState>().types.find(source.material, diagnostics);
    for (const Diagnostic &diagnostic : diagnostics)
        source.context.report(diagnostic);
    if (!found.type)
        return nullptr;
    // Qt3D would silently draw nothing.
    if (const QString lack = source.context.shared<CustomState>().lackFor(found); !lack.isEmpty()) {
        source.context.report({Severity::Warning, placeInExtension(source.material, "type"),
                               QString("the material type \"%1\" %2, so its PBR values are drawn; this device is %3")
                                   .arg(customOf(source.material).type, lack, Device::get().name)});
        return nullptr;
    }
    return std::make_unique<CustomBinding>(source, found);
}

void showShaderTime(RenderContext &context) {
    if (Qt3DRender::QParameter *clock = context.shared<CustomState>().clock)
        clock->setValue(float(context.shaderTime.value_or(0)));
}

} // namespace Vitrine

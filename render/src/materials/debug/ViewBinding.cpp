#include "ViewBinding.h"

#include "materials/pbr/PbrBinding.h"
#include "resources/Effects.h"
#include "resources/Shaders.h"

#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRasterMode>

#include <QMetaEnum>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// Draws the views that need only the geometry, whatever the material's own shaders do.
class GeometryView : public MaterialBinding {
public:
    explicit GeometryView(RenderContext &context) : m_context(context) {}

    [[nodiscard]] static bool draws(Look::View view) {
        return view == Look::Wireframe || view == Look::Normals || view == Look::TexCoords || view == Look::Checker;
    }

    [[nodiscard]] std::vector<VertexInput> inputs() const override { return standardInputs({0}); }

    QMaterial *createMaterial(const DrawVariant &variant) override {
        const Look::View view = m_context.options.view;
        const QByteArray name = QMetaEnum::fromType<Look::View>().valueToKey(view);
        auto *material = new QMaterial;
        material->setEffect(m_context.effect("view " + name + variant.key(), [&] {
            return view == Look::Wireframe ? makeWireframe(variant) : makeEffect({pass(Stage::opaque, name, variant)});
        }));
        return material;
    }

    bool update(const Material & /*material*/) override { return true; }

private:
    QRenderPass *pass(const char *stage, const QByteArray &view, const DrawVariant &variant) {
        QByteArrayList defines{"VIEW show" + view};
        if (variant.defines.contains("HAS_NORMAL"))
            defines << "HAS_NORMAL";
        if (variant.triangles)
            defines << "TRIANGLES";
        auto *program = m_context.program(builtInShader("core/default.vert", variant.defines),
                                          builtInShader("views/inspect.frag", defines));
        return makePass(stage, program, {.doubleSided = true, .mirrored = variant.mirrored});
    }

    /// The faces stand a little behind their edges, and hide the edges beyond.
    QEffect *makeWireframe(const DrawVariant &variant) {
        QRenderPass *edges = pass(Stage::transparent, "Edges", variant);
        if (!variant.triangles)
            return makeEffect({edges});
        auto *lines = new QRasterMode;
        lines->setRasterMode(QRasterMode::Lines);
        edges->addRenderState(lines);

        QRenderPass *faces = pass(Stage::opaque, "Faces", variant);
        auto *behind = new QPolygonOffset;
        behind->setScaleFactor(1.5F);
        behind->setDepthSteps(4);
        faces->addRenderState(behind);
        return makeEffect({faces, edges});
    }

    RenderContext &m_context;
};

class ViewBinding : public MaterialBinding {
public:
    ViewBinding(std::unique_ptr<MaterialBinding> shaded, const BindingSource &source)
        : m_context(source.context), m_index(source.index), m_owner(source.owner), m_shaded(std::move(shaded)),
          m_geometry(source.context), m_isPbr(std::holds_alternative<PbrShading>(source.material.shading)),
          m_pbrValues(pbrValuesOf(source.material)) {}

    [[nodiscard]] std::vector<VertexInput> inputs() const override { return current().inputs(); }
    [[nodiscard]] bool needsOwnEntity() const override { return current().needsOwnEntity(); }
    [[nodiscard]] bool isSorted() const override { return current().isSorted(); }
    const Geometry &completed(const Geometry &geometry) override { return current().completed(geometry); }
    QMaterial *createMaterial(const DrawVariant &variant) override { return current().createMaterial(variant); }
    [[nodiscard]] Qt3DCore::QNode *propertiesNode() const override { return m_shaded->propertiesNode(); }

    bool update(const Material &material) override {
        m_pbrValues = pbrValuesOf(material);
        return m_shaded->update(material) && (!m_channels || m_channels->update(m_pbrValues));
    }

private:
    /// A custom material has PBR values to fall back on. The properties of other shadings mean something else.
    static Material pbrValuesOf(const Material &material) {
        if (std::holds_alternative<CustomShading>(material.shading))
            return material;
        return {.doubleSided = material.doubleSided};
    }

    [[nodiscard]] MaterialBinding &current() const {
        const Look::View view = m_context.options.view;
        if (GeometryView::draws(view))
            return m_geometry;
        if (view == Look::Shaded || m_isPbr)
            return *m_shaded;
        if (!m_channels)
            m_channels = bindPbr({m_context, m_pbrValues, m_index, m_owner});
        return *m_channels;
    }

    RenderContext &m_context;
    int m_index;
    Qt3DCore::QNode *m_owner;
    std::unique_ptr<MaterialBinding> m_shaded;
    mutable GeometryView m_geometry;
    bool m_isPbr;
    Material m_pbrValues;
    mutable std::unique_ptr<MaterialBinding> m_channels; ///< Made when a channel of another shading is first shown.
};

} // namespace

std::unique_ptr<MaterialBinding> withViews(std::unique_ptr<MaterialBinding> shaded, const BindingSource &source) {
    return std::make_unique<ViewBinding>(std::move(shaded), source);
}

} // namespace Vitrine

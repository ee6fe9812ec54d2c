#include "GeometryBinding.h"

#include "resources/Effects.h"
#include "resources/Shaders.h"

#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRasterMode>

#include <QMetaEnum>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

class GeometryBinding : public MaterialBinding {
public:
    explicit GeometryBinding(RenderContext &context) : m_context(context) {}

    [[nodiscard]] std::vector<VertexInput> inputs() const override { return standardInputs({0}); }

    QMaterial *createMaterial(const DrawVariant &variant) override {
        const Look::View view = variant.options.view;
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

} // namespace

std::unique_ptr<MaterialBinding> bindGeometryViews(RenderContext &context) {
    return std::make_unique<GeometryBinding>(context);
}

} // namespace Vitrine

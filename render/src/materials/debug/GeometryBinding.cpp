#include "GeometryBinding.h"

#include "device/Device.h"
#include "resources/Effects.h"
#include "resources/Shaders.h"

#include <Scene/Vertices.h>

#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRasterMode>

#include <QMetaEnum>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// Shared by all materials, as variants draw one geometry with several.
struct UnweldedGeometries : SharedState {
    explicit UnweldedGeometries(RenderContext & /*context*/) {}

    std::map<const Geometry *, Geometry> byOriginal;
};

class GeometryBinding : public MaterialBinding {
public:
    GeometryBinding(RenderContext &context, bool wireframe, OwnVertices vertices)
        : m_context(context), m_vertices(std::move(vertices)), m_paintsEdges(wireframe && Device::get().es) {}

    [[nodiscard]] std::vector<VertexInput> inputs() const override { return standardInputs({0}); }

    [[nodiscard]] bool unwelds() const override { return m_paintsEdges; }

    const Geometry &completed(const Geometry &geometry) override {
        if (!m_paintsEdges || geometry.triangleCount() == 0)
            return geometry;
        const auto [entry, isNew] = m_context.shared<UnweldedGeometries>().byOriginal.try_emplace(&geometry);
        if (isNew)
            entry->second = unwelded(geometry);
        return entry->second;
    }

    QMaterial *createMaterial(const DrawVariant &variant) override {
        const Look::View view = variant.options.view;
        const QByteArray name = QMetaEnum::fromType<Look::View>().valueToKey(view);
        auto *material = new QMaterial;
        material->setEffect(m_context.effect("view " + name + variant.key() + m_vertices.preamble, [&] {
            return view == Look::Wireframe ? makeWireframe(variant) : makeEffect({pass(Stage::opaque, name, variant)});
        }));
        for (QParameter *uniform : std::as_const(m_vertices.uniforms))
            material->addParameter(uniform);
        if (variant.drawsPoints())
            material->addParameter(new QParameter("pointSpacing", m_context.asset().pointSpacing));
        return material;
    }

    bool update(const Material & /*material*/) override { return true; }

private:
    QRenderPass *pass(const char *stage, const QByteArray &view, const DrawVariant &variant) {
        QByteArrayList defines{"VIEW show" + view};
        for (const char *name : {"HAS_NORMAL", "CORNERS"}) {
            if (variant.defines.contains(name))
                defines << name;
        }
        if (variant.triangles)
            defines << "TRIANGLES";
        auto *program = m_context.program(builtInShader("core/default.vert", variant.defines, m_vertices.preamble),
                                          builtInShader("views/inspect.frag", defines));
        return makePass(stage, program,
                        {.doubleSided = true, .mirrored = variant.mirrored, .sizesPoints = variant.drawsPoints()});
    }

    /// The faces stand a little behind their edges, and hide the edges beyond.
    QEffect *makeWireframe(const DrawVariant &variant) {
        if (m_paintsEdges && variant.triangles) {
            DrawVariant withCorners = variant;
            withCorners.defines << "CORNERS";
            return makeEffect({pass(Stage::opaque, "EdgesOnFaces", withCorners)});
        }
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
    OwnVertices m_vertices;
    bool m_paintsEdges; ///< With no polygon mode, each face draws its own edges.
};

} // namespace

std::unique_ptr<MaterialBinding> bindGeometryViews(RenderContext &context, bool wireframe, OwnVertices vertices) {
    return std::make_unique<GeometryBinding>(context, wireframe, std::move(vertices));
}

} // namespace Vitrine

#include "GeometryBinding.h"

#include "device/Device.h"
#include "resources/Effects.h"
#include "resources/Shaders.h"

#include <Asset/Usage.h>
#include <Scene/Vertices.h>

#include <Qt3DRender/QRasterMode>

#include <QMetaEnum>

namespace Vitrine {

using namespace Qt3DRender;

namespace {

/// Shared by all materials, as variants draw one geometry with several.
struct DerivedGeometries : SharedState {
    explicit DerivedGeometries(RenderContext & /*context*/) {}

    std::map<std::pair<const Geometry *, Topology>, Geometry> byOriginal;
};

/// Each vertex twice. The shader moves the second along the normal.
Geometry withLinePerVertex(const Geometry &geometry) {
    std::vector<uint32_t> vertices(2 * geometry.vertexCount());
    for (size_t i = 0; i < vertices.size(); ++i)
        vertices[i] = uint32_t(i / 2);
    Geometry lines = withVertices(geometry, vertices);
    lines.topology = Topology::Lines;
    return lines;
}

/// The texture whose density is shown: that of the colour, or else the first.
TextureRef measuredTextureOf(const Material &material) {
    TextureRef measured;
    forEachTexture(material, [&](const QString &slot, const TextureRef &reference, bool /*isCustom*/) {
        if (measured.texture < 0 || slot == "baseColorTexture" || slot == "diffuseTexture")
            measured = reference;
    });
    return measured;
}

class GeometryBinding : public MaterialBinding {
public:
    GeometryBinding(RenderContext &context, GeometryView view, const Material &material, OwnVertices vertices)
        : m_context(context), m_view(view), m_measured(measuredTextureOf(material)), m_vertices(std::move(vertices)),
          m_paintsEdges(view == GeometryView::Edges || (view == GeometryView::Wireframe && Device::get().es)) {}

    [[nodiscard]] std::vector<VertexInput> inputs() const override {
        return standardInputs(m_view == GeometryView::Colors         ? std::vector{0, 1, 2, 3}
                              : m_view == GeometryView::TexelDensity ? std::vector{m_measured.texCoord}
                                                                     : std::vector{0});
    }

    [[nodiscard]] bool unwelds() const override { return m_paintsEdges; }

    const Geometry &completed(const Geometry &geometry) override {
        const bool drawsLines = m_view == GeometryView::NormalLines;
        if (!drawsLines && (!m_paintsEdges || geometry.triangleCount() == 0))
            return geometry;
        const auto [entry, isNew] = m_context.shared<DerivedGeometries>().byOriginal.try_emplace(
            {&geometry, drawsLines ? Topology::Lines : Topology::Triangles});
        if (isNew)
            entry->second = drawsLines ? withLinePerVertex(geometry) : unwelded(geometry);
        return entry->second;
    }

    QMaterial *createMaterial(const DrawVariant &variant) override {
        const QByteArray name = m_view == GeometryView::Edges ? "EdgesOver"
                                : m_view == GeometryView::NormalLines
                                    ? "NormalLines"
                                    : QMetaEnum::fromType<Look::View>().valueToKey(variant.options.view);
        auto *material = new QMaterial;
        material->setEffect(m_context.effect("view " + name + variant.key() + m_vertices.preamble,
                                             [&] { return makeViewEffect(name, variant); }));
        if (m_view == GeometryView::TexelDensity)
            material->addParameter(new QParameter("texelsInUvSquare", texelsInUvSquare()));
        for (QParameter *uniform : std::as_const(m_vertices.uniforms))
            material->addParameter(uniform);
        if (variant.drawsPoints())
            material->addParameter(new QParameter("pointSpacing", m_context.asset().pointSpacing));
        return material;
    }

    bool update(const Material &material) override {
        return m_view != GeometryView::TexelDensity || measuredTextureOf(material) == m_measured;
    }

private:
    [[nodiscard]] float texelsInUvSquare() const {
        const int image = imageOf(m_measured, m_context.asset());
        const QSize size = image < 0 ? QSize(0, 0) : m_context.fittedPixels(m_context.asset().images[image]).size();
        return std::abs(float(size.width()) * m_measured.scale.x * float(size.height()) * m_measured.scale.y);
    }

    QEffect *makeViewEffect(const QByteArray &name, DrawVariant variant) {
        if (m_paintsEdges && variant.triangles)
            variant.defines << "CORNERS";
        if (m_view == GeometryView::Wireframe)
            return makeWireframe(variant);
        if (m_view == GeometryView::NormalLines) {
            variant.defines << "NORMAL_LINES";
            return makeEffect({pass(Stage::overlay, name, variant)});
        }
        if (m_view == GeometryView::Edges)
            return makeEffect({withDepthOffset(pass(Stage::overlay, name, variant), -1)});
        return makeEffect({pass(Stage::opaque, name, variant)});
    }

    QRenderPass *pass(const char *stage, const QByteArray &view, const DrawVariant &variant) {
        const bool liesOver = stage == Stage::overlay;
        QByteArrayList defines{(liesOver ? "MARK show" : "VIEW show") + view};
        for (const char *name : {"HAS_NORMAL", "CORNERS"}) {
            if (variant.defines.contains(name))
                defines << name;
        }
        if (variant.triangles)
            defines << "TRIANGLES";
        auto *program = m_context.program(builtInShader("core/default.vert", variant.defines, m_vertices.preamble),
                                          builtInShader("views/inspect.frag", defines));
        return makePass(stage, program,
                        {.doubleSided = true,
                         .mirrored = variant.mirrored,
                         .blended = liesOver,
                         .writesDepth = !liesOver,
                         .sizesPoints = variant.drawsPoints()});
    }

    /// The faces stand a little behind their edges, and hide the edges beyond.
    QEffect *makeWireframe(const DrawVariant &variant) {
        if (variant.defines.contains("CORNERS"))
            return makeEffect({pass(Stage::opaque, "EdgesOnFaces", variant)});
        QRenderPass *edges = pass(Stage::transparent, "Edges", variant);
        if (!variant.triangles)
            return makeEffect({edges});
        auto *lines = new QRasterMode;
        lines->setRasterMode(QRasterMode::Lines);
        edges->addRenderState(lines);
        return makeEffect({withDepthOffset(pass(Stage::opaque, "Faces", variant), 1), edges});
    }

    RenderContext &m_context;
    GeometryView m_view;
    TextureRef m_measured;
    OwnVertices m_vertices;
    bool m_paintsEdges; ///< With no polygon mode, each face draws its own edges.
};

} // namespace

std::optional<GeometryView> geometryViewOf(const DrawOptions &options) {
    if (options.drawn != DrawOptions::Drawn::Surfaces)
        return options.drawn == DrawOptions::Drawn::Edges ? GeometryView::Edges : GeometryView::NormalLines;
    switch (options.view) {
    case Look::Wireframe:
        return GeometryView::Wireframe;
    case Look::TexelDensity:
        return GeometryView::TexelDensity;
    case Look::Normals:
    case Look::TexCoords:
    case Look::Checker:
    case Look::FaceOrientation:
        return GeometryView::Colors;
    default:
        return std::nullopt;
    }
}

std::unique_ptr<MaterialBinding> bindGeometryView(RenderContext &context, GeometryView view, const Material &material,
                                                  OwnVertices vertices) {
    return std::make_unique<GeometryBinding>(context, view, material, std::move(vertices));
}

} // namespace Vitrine

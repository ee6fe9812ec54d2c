#include <Vitrine/Overlay.h>

#include "resources/Effects.h"
#include "resources/GeometryUpload.h"
#include "resources/Shaders.h"

#include <Render/NodeTree.h>

#include <QVector2D>

namespace Vitrine {

using namespace Qt3DRender;

struct Overlay::Private {
    Kind kind;
    Parameters mask;
    Parameters ink;
    QMaterial *maskMaterial = nullptr;
    QMaterial *inkMaterial = nullptr;
    QEntity *shown = nullptr;
};

Overlay::Overlay(Kind kind) : d(new Private{kind, Parameters(this), Parameters(this)}) {
    markInternal(this);
    const QByteArrayList defines = kind == Kind::Outline ? QByteArrayList{"OUTLINE"} : QByteArrayList();
    QShaderProgram *program =
        makeProgram(builtInShader("overlay/overlay.vert", defines), builtInShader("overlay/overlay.frag"));
    const auto material = [&](const Parameters &parameters, bool writesDepth) {
        auto *made = new QMaterial(this);
        QRenderPass *pass = makePass(
            Stage::overlay, program,
            {.doubleSided = true, .blended = true, .writesDepth = writesDepth, .testsDepth = kind != Kind::LinesOnTop});
        made->setEffect(makeEffect({kind == Kind::Paint ? withDepthOffset(pass, -1) : pass}));
        parameters.addTo(made);
        return made;
    };
    if (kind == Kind::Outline) {
        d->mask.set("outlineColor", QColor(Qt::transparent));
        d->mask.set("outlineShift", QVector2D());
        d->mask.set("outlineDepth", QVariant(-0.9999F));
        d->ink.set("outlineDepth", QVariant(-0.999F));
        setOutline(Qt::white, {});
        d->maskMaterial = material(d->mask, true);
    }
    d->inkMaterial = material(d->ink, false);
}

Overlay::~Overlay() = default;

void Overlay::setGeometry(const Geometry &geometry) {
    delete std::exchange(d->shown, nullptr);
    if (geometry.elementCount() == 0)
        return;
    d->shown = new QEntity;
    BufferCache buffers(d->shown);
    const auto draw = [&](QMaterial *material, int order, int copies) {
        QGeometryRenderer *renderer = makeGeometryRenderer(geometry, standardInputs(), buffers);
        renderer->view()->setInstanceCount(copies);
        renderer->setSortIndex(d->kind == Kind::Paint ? -2 : float(2 * int(d->kind) + order));
        auto *entity = new QEntity(d->shown);
        entity->addComponent(renderer);
        entity->addComponent(material);
    };
    if (d->maskMaterial)
        draw(d->maskMaterial, 0, 1);
    draw(d->inkMaterial, 1, d->maskMaterial ? 4 : 1);
    d->shown->setParent(this);
}

void Overlay::setOutline(const QColor &color, const QSizeF &width) {
    d->ink.set("outlineColor", color);
    d->ink.set("outlineShift", 2 * QVector2D(float(width.width()), float(width.height())));
}

} // namespace Vitrine

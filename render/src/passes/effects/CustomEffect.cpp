#include "Effect.h"

#include "materials/custom/CustomPasses.h"
#include "materials/custom/CustomValues.h"
#include "materials/custom/DeviceTechniques.h"
#include "resources/Textures.h"

#include <Glsl/MaterialShaders.h>

#include <QVector2D>

namespace Vitrine {
namespace {

Qt3DRender::QShaderProgram *programOf(const EffectStep::Shape &shape) {
    std::vector<Technique> techniques = deviceTechniques(*shape.description).techniques;
    // One that cannot be translated fails in the driver, with the reason as its error.
    if (techniques.empty())
        techniques = assembleTechniques(*shape.description);
    std::vector<StageCode> &stages = techniques.front().passes.front();
    if (shape.hasGivenTime)
        stages.back().code = withWordRenamed(stages.back().code, "time", "vitrine_time");
    return makeCustomProgram(stages, shape.description->type);
}

} // namespace

/// Its values are the properties of its description.
const Effect customEffect{
    nullptr,
    [](EffectParts parts, const EffectStep::Shape &shape) -> EffectUpdate {
        using Texture = EffectParts::Texture;
        Texture *color = parts.addPicture();
        Texture *depth = parts.addPicture(Texture::D24);
        Texture *result = parts.addPicture();
        Texture *wholeColor = parts.isTiled() ? parts.addPicture() : color;
        Texture *wholeDepth = parts.isTiled() ? parts.addPicture(Texture::D24) : depth;
        if (parts.isTiled())
            parts.reduce(wholeColor, wholeDepth);
        Qt3DRender::QRenderPassFilter *pass = parts.replace(color, depth, programOf(shape), result);

        Texture *white = makeSolidTexture(Qt::white);
        white->setParent(pass);
        const auto uniforms = std::make_shared<Parameters>(pass);
        uniforms->set("vitrine_color", color);
        uniforms->set("vitrine_depth", depth);
        uniforms->set("vitrine_wholeColor", wholeColor);
        uniforms->set("vitrine_wholeDepth", wholeDepth);

        return [=](const EffectStep &step) {
            for (Texture *texture : {color, depth, result, wholeColor, wholeDepth})
                texture->setSize(parts.targetSize().width(), parts.targetSize().height());
            uniforms->set("pictureSize",
                          QVector2D(float(parts.pictureSize().width()), float(parts.pictureSize().height())));
            uniforms->set("vitrine_time", step.values.value("time", 0.0F));
            for (const MaterialProperty &property : shape.description->properties) {
                QVariant value = uniformOfProperty(step.values[property.name], property.srgb);
                if (property.type == MaterialProperty::Type::Texture2D) {
                    value = value.value<Texture *>() ? value : QVariant::fromValue(white);
                    uniforms->set(property.name, value);
                }
                uniforms->set("properties." + property.name, value);
            }
            uniforms->addTo(pass);
        };
    },
};

} // namespace Vitrine

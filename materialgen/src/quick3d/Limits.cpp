#include "quick3d/Limits.h"

#include <MaterialGen/LitShaders.h>
#include <MaterialGen/Vocabulary.h>

#include <algorithm>

namespace Vitrine {
namespace {

QString faultInQuick3DName(const QString &name) {
    static const QStringList members =
        QString("alphaBlending alwaysDirty cullMode depthDrawMode destinationAlphaBlend destinationBlend doubleSided "
                "fragmentShader laterPasses lightProbe lineWidth resources shadingMode sourceAlphaBlend sourceBlend "
                "state states timeRuns transitions update vertexShader")
            .split(' ');
    static const QStringList functions =
        QString("abs acos all any asin atan ceil clamp cos cross degrees determinant distance dot equal exp exp2 "
                "faceforward floor fract fwidth inverse inversesqrt length log log2 max min mix mod normalize pow "
                "radians reflect refract round sign sin smoothstep sqrt step tan texture transpose trunc")
            .split(' ');
    if (members.contains(name) || name.startsWith("vitrine"))
        return QString("a material of Qt Quick 3D already has a member \"%1\"").arg(name);
    if (functions.contains(name))
        return QString("Qt Quick 3D makes each property a uniform, and this one would hide GLSL's %1()").arg(name);
    return {};
}

} // namespace

QString quick3DFactor(MaterialBlending::Factor factor) {
    QString name = spelling(factor);
    return name.contains("Source1") ? QString() : name.replace("Source", "Src").replace("Destination", "Dst");
}

Diagnostics checkQuick3DLimits(const MaterialDescription &description) {
    Diagnostics found;
    const auto refuse = [&](const Place &place, const QString &cause) {
        if (const Diagnostic error{Severity::Error, place, cause}; std::ranges::count(found, error) == 0)
            found.push_back(error);
    };
    if (description.kind == MaterialDescription::Kind::Effect)
        refuse(description.place, "an effect works on Vitrine's own views, and not on Qt Quick 3D's");
    for (const MaterialProperty &property : description.properties) {
        if (const QString fault = faultInQuick3DName(property.name); !fault.isEmpty())
            refuse(property.place, fault);
        if (property.type == MaterialProperty::Type::Color &&
            std::ranges::any_of(property.defaultValue, [](double number) { return number < 0 || number > 1; }))
            found.push_back({Severity::Warning, property.place,
                             "QML cuts this default to the range from 0 to 1; a vec4 would keep it"});
    }
    for (const MaterialPass &pass : description.passes) {
        const MaterialBlending &blending = pass.blending;
        if (canBlend(pass) && blending.function != MaterialBlending::Function::Add)
            refuse(pass.place, QString("Qt Quick 3D has no blend equation but Add, and this pass needs %1")
                                   .arg(spelling(blending.function)));
        if (canBlend(pass) &&
            (quick3DFactor(blending.sourceRgb).isEmpty() || quick3DFactor(blending.destinationRgb).isEmpty()))
            refuse(pass.place, "Qt Quick 3D cannot blend with a second source");
        for (const MaterialShader &shader : pass.shaders) {
            if (shader.stage == ShaderStage::Geometry)
                refuse(shader.place, "Qt Quick 3D has no geometry stage");
            else if (!shader.graph.isEmpty())
                refuse(shader.place,
                       R"(Qt Quick 3D cannot build a shader graph; give this shader as "code" or "file")");
            else if (const int line = lineOfLightingInclude(shader))
                refuse(shader.placeOfLine(line),
                       "Qt Quick 3D gives a whole shader no lights; write this material as a Surface");
        }
    }
    return found;
}

} // namespace Vitrine

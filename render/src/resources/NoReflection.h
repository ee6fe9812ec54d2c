#pragma once

#include "Effects.h"
#include "Textures.h"

#include <QVector4D>

namespace Vitrine {

/// Sets the uniforms of a reflection plane for the passes that have none. A view that draws one overrides them.
inline void addNoReflection(Qt3DRender::QEffect *effect) {
    effect->addParameter(new Qt3DRender::QParameter("kuesa_reflectionPlane", QVector4D()));
    effect->addParameter(new Qt3DRender::QParameter("kuesa_reflectionPlaneMap", makeSolidTexture(Qt::transparent)));
}

} // namespace Vitrine

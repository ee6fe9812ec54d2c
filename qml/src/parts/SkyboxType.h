#pragma once

#include <Vitrine/CubeSkybox.h>

#include <QQmlEngine>

namespace Vitrine {

struct CubeSkyboxForeign {
    Q_GADGET
    QML_FOREIGN(Vitrine::CubeSkybox)
    QML_NAMED_ELEMENT(Skybox)
};

} // namespace Vitrine

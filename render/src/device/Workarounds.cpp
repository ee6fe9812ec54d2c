#include "Workarounds.h"

#include "Device.h"

#include <QLibraryInfo>
#include <QVersionNumber>
#include <Qt3DRender/QPointLight>
#include <Qt3DRender/QShaderProgram>

namespace Vitrine::Workaround {

bool dropsSingleOutputs() {
    const QVersionNumber qt = QLibraryInfo::version();
    return qt >= QVersionNumber(6, 7, 0) && qt <= QVersionNumber(6, 7, 2);
}

bool skipsSrgbMipmaps() {
    return Device::get().es;
}

void promptShaderReports(Qt3DRender::QShaderProgram &spare) {
    spare.setVertexShaderCode(spare.vertexShaderCode().isEmpty() ? " " : "");
}

void promptLightLists(Qt3DRender::QPointLight *&spare, Qt3DCore::QNode *parent) {
    delete std::exchange(spare, new Qt3DRender::QPointLight);
    spare->setParent(parent);
}

} // namespace Vitrine::Workaround

#include <Render/RenderView.h>
#include <Vitrine/AssetLoad.h>
#include <Vitrine/Initialize.h>

#include <QCoreApplication>

namespace {

void prepareHost() {
    // For a host that does not call Vitrine::initialize(), such as the `qml` runtime.
    Vitrine::chooseOpenGL();
    Vitrine::RenderView::resolveUrl = Vitrine::resolvedUrl;
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(prepareHost)

#include <Vitrine/Initialize.h>

#include <QCoreApplication>

namespace {

/// For a host that does not call Vitrine::initialize(), such as the `qml` runtime.
void prepareHost() {
    Vitrine::chooseOpenGL();
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(prepareHost)

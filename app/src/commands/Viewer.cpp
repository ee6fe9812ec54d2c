#include "Commands.h"

namespace Vitrine::App {

int runViewer(const QStringList &) {
    throw UsageError{"name a command"};
}

} // namespace Vitrine::App

#include "WorkerPath.h"

#include <QCoreApplication>
#include <QFileInfo>

#if defined(__linux__) && !defined(VITRINE_PORTABLE)
#include <dlfcn.h>

namespace Vitrine {
namespace {

// Found at start-up: the loader may know this library by a relative path, and the working folder can change.
const QString libraryFolder = [] {
    Dl_info library{};
    dladdr(reinterpret_cast<void *>(&workerPath), &library);
    return QFileInfo(QFile::decodeName(library.dli_fname)).absolutePath();
}();

} // namespace

QString workerPath() {
    return libraryFolder + "/vitrine/vitrine-assimp";
}

} // namespace Vitrine

#else

QString Vitrine::workerPath() {
    return QCoreApplication::applicationDirPath() + "/vitrine/vitrine-assimp";
}

#endif

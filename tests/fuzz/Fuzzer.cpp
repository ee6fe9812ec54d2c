#include "Parsers.h"

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    const auto [accepted, errors] = Vitrine::Test::parseAs(EXTENSION, QByteArray(data, qsizetype(size)));
    if (accepted != errors.isEmpty())
        qFatal("a file must be refused exactly when it has an error");
    return 0;
}

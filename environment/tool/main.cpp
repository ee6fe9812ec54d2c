// Works out, during the build, the lighting that BakedLighting.h hands to the renderer.

#include "AlbedoTable.h"
#include "Prefilter.h"
#include "Studio.h"

#include <Vitrine/Files.h>

#include <QFile>

#include <cstdio>

int main(int argc, char **argv) {
    using namespace Vitrine;
    if (argc != 3) {
        std::fputs("usage: vitrine-bake-lighting ENVIRONMENT ALBEDO_TABLE\n", stderr);
        return 2;
    }
    try {
        writeFile(QFile::decodeName(argv[1]), prefilter(paintStudio(prefilterHeight)).serialized());
        writeFile(QFile::decodeName(argv[2]), integrateAlbedoTable().rawArray());
    } catch (const InputError &error) {
        std::fprintf(stderr, "%s\n", qPrintable(toText(error.diagnostic())));
        return 1;
    }
    return 0;
}

// Works out, during the build, the lighting that BakedLighting.h hands to the renderer, and the other built-in
// environments.

#include "AlbedoTable.h"
#include "Prefilter.h"
#include "Scenery.h"

#include <Vitrine/Files.h>

#include <QFile>

#include <stb_image_write.h>

#include <cstdio>

namespace {

QByteArray radianceFile(const Vitrine::Panorama &panorama) {
    QByteArray file;
    const auto append = [](void *to, void *bytes, int count) {
        static_cast<QByteArray *>(to)->append(static_cast<const char *>(bytes), count);
    };
    stbi_write_hdr_to_func(append, &file, panorama.width(), panorama.height(), 3, &panorama.at(0, 0).x);
    return file;
}

} // namespace

int main(int argc, char **argv) {
    using namespace Vitrine;
    if (argc != 4) {
        std::fputs("usage: vitrine-bake-lighting ENVIRONMENT ALBEDO_TABLE PANORAMA_FOLDER\n", stderr);
        return 2;
    }
    try {
        writeFile(QFile::decodeName(argv[1]), prefilter(paintStudio(prefilterHeight)).serialized());
        writeFile(QFile::decodeName(argv[2]), integrateAlbedoTable().rawArray());
        for (const auto &[name, paint] : {std::pair("product", &paintProductStudio),
                                          {"dark", &paintDarkStudio},
                                          {"daylight", &paintDaylight},
                                          {"overcast", &paintOvercast},
                                          {"sunset", &paintSunset}})
            writeFile(QFile::decodeName(argv[3]) + '/' + name + ".hdr", radianceFile(paint(prefilterHeight)));
    } catch (const InputError &error) {
        std::fprintf(stderr, "%s\n", qPrintable(toText(error.diagnostic())));
        return 1;
    }
    return 0;
}

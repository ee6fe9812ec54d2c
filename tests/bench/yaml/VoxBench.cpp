// Times the import of .vox models of 256 cells a side, reading and meshing included.

#include "../../importers/vox/VoxWriter.h"
#include "ProcessorTime.h"
#include "Scratch.h"

#include <Vitrine/Counts.h>
#include <Vitrine/Import.h>

#include <QCoreApplication>

#include <cstdio>

using namespace Vitrine;

namespace {

int solid(int, int, int) {
    return 1;
}

int layeredBall(int x, int y, int z) {
    const auto squared = [](int cell) { return (2 * cell - 255) * (2 * cell - 255); };
    return squared(x) + squared(y) + squared(z) < 256 * 256 ? 1 + z / 8 : 0;
}

} // namespace

int main(int argc, char **argv) {
    const QCoreApplication application(argc, argv);
    const Test::Scratch scratch;
    for (const auto &[name, colorAt] : {std::pair("solid", &solid), {"layered ball", &layeredBall}}) {
        const QString path = scratch.write("model.vox", Test::Vox::file(Test::Vox::modelOf(glm::ivec3(256), colorAt)));
        ImportResult result;
        const double time = processorTime(3, [&] { result = importAsset(path); });
        if (!result.asset) {
            std::fputs(qPrintable(toText(result.diagnostics)), stderr);
            return 1;
        }
        std::printf("%s: %.0f ms, %zu triangles\n", name, time, Counts(*result.asset).triangles);
    }
    return 0;
}

// Times importAsset() against assimp's ReadFile with no post-processing, on the files that are named.

#include <Vitrine/Import.h>

#include <assimp/Importer.hpp>

#include <chrono>
#include <cstdio>

namespace {

using namespace Vitrine;
using Clock = std::chrono::steady_clock;

constexpr int runs = 9;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double timeVitrine(const char *file, FileAccess access) {
    const auto start = Clock::now();
    const ImportResult result = importAsset(file, {.fileAccess = access, .decodeImages = false});
    const double time = millisecondsSince(start);
    if (!result.asset)
        qFatal("%s", qPrintable(toText(result.diagnostics)));
    return time;
}

double timeAssimp(const char *file) {
    Assimp::Importer importer;
    const auto start = Clock::now();
    if (!importer.ReadFile(file, 0))
        qFatal("%s: %s", file, importer.GetErrorString());
    return millisecondsSince(start);
}

} // namespace

int main(int argc, char **argv) {
    if (argc < 2) {
        std::fputs("usage: GltfBench FILE...\n", stderr);
        return 2;
    }
    std::printf("The best of %d runs, taken in turn. Neither side decodes images.\n", runs);
    for (int i = 1; i < argc; ++i) {
        glm::dvec3 best(std::numeric_limits<double>::infinity());
        for (int run = 0; run < runs; ++run)
            best = glm::min(best, {timeAssimp(argv[i]), timeVitrine(argv[i], FileAccess::Map),
                                   timeVitrine(argv[i], FileAccess::Copy)});
        std::printf("%s: assimp %.1f ms, mapped %.1f ms (%.2fx), copied %.1f ms (%.2fx)\n", argv[i], best.x, best.y,
                    best.y / best.x, best.z, best.z / best.x);
    }
    return 0;
}

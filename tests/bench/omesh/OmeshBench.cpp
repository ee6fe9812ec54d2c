// Times the import of an .omesh against `jq empty`, which only parses it.
// Usage: OmeshBench [FILE.omesh]. With no file, it makes a mesh of a million triangles.

#include "Scratch.h"

#include <Vitrine/Import.h>

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>

using namespace Vitrine;

namespace {

QString writeWavySheet(const Test::Scratch &game) {
    constexpr int columns = 1000;
    constexpr int rows = 500;
    QByteArrayList vertices;
    QByteArrayList triangles;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const double u = double(column) / columns;
            const double v = double(row) / rows;
            vertices << QString::asprintf("[%f,%f,%f,%f,%f,%f,%f,%f]", u, v, std::sin(9 * u) / 9, -std::cos(9 * u), 0.0,
                                          1.0, u, v)
                            .toUtf8();
            const int corner = row * (columns + 1) + column;
            const int above = corner + columns + 1;
            if (row < rows && column < columns) {
                triangles << QString::asprintf("[%d,%d,%d]", corner, corner + 1, above).toUtf8()
                          << QString::asprintf("[%d,%d,%d]", corner + 1, above + 1, above).toUtf8();
            }
        }
    }
    game.write("Assets/sheet.omat", R"({"shader": "../Engine/Shaders/Phong"})");
    return game.write("Assets/sheet.omesh", R"({"material": "../Assets/sheet.omat", "vertices": [)" +
                                                vertices.join(",\n") + "], \"indices\": [" + triangles.join(",\n") +
                                                "]}");
}

/// The best of five runs in milliseconds, or -1 if one fails.
double bestTime(const std::function<bool()> &run) {
    double best = std::numeric_limits<double>::infinity();
    for (int i = 0; i < 5; ++i) {
        QElapsedTimer timer;
        timer.start();
        if (!run())
            return -1;
        best = std::min(best, double(timer.nsecsElapsed()) / 1e6);
    }
    return best;
}

} // namespace

int main(int argc, char **argv) {
    const QCoreApplication application(argc, argv);
    const Test::Scratch game;
    const QString path = argc > 1 ? QCoreApplication::arguments().at(1) : writeWavySheet(game);
    const double ours = bestTime([&] { return importAsset(path).asset.has_value(); });
    const double jq = bestTime([&] { return QProcess::execute("jq", {"empty", path}) == 0; });
    if (ours < 0 || jq < 0) {
        std::fputs(ours < 0 ? "the import failed\n" : "jq failed or is not installed\n", stderr);
        return 1;
    }
    std::printf("import %.0f ms, jq empty %.0f ms, ratio %.2f\n", ours, jq, ours / jq);
    return 0;
}

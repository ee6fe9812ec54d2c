// Frame time of ray-traced scenes against the number of shapes and lights, at 320x180 with one sample.
// The shapes fill the same floor in each row, and all of them reflect. Times are processor time, so they say something
// only about a software renderer.

#include "../../render/raytrace/TracedScenes.h"
#include "ProcessorTime.h"
#include "Studio.h"

#include <cstdio>

using namespace Vitrine;

int main(int argc, char **argv) {
    initialize();
    const QGuiApplication application(argc, argv);
    Test::Studio studio;
    studio.engine.setSize({320, 180});
    studio.look.samples = 1;
    studio.viewpoint = Viewpoint::lookingAt({2, 4, 9}, {0, 0, 0});

    std::puts("shapes lights  frame ms  new pose ms");
    for (const auto &[side, lights] : {std::pair(3, 2), {10, 2}, {32, 2}, {100, 2}, {316, 2}, {10, 64}, {100, 64}}) {
        Test::TracedScene scene;
        scene.addCrowd(side, lights);
        studio.draw(scene.asset);
        const double frame = processorTime(2, [&] { studio.engine.draw(); });
        Pose pose = studio.entity().pose();
        const double update = processorTime(2, [&] {
            pose.nodes[1].transform.translation.y += 1;
            studio.entity().setPose(pose);
        });
        std::printf("%6d %6d %9.0f %12.1f\n", side * side, lights, frame, update);
    }
    return 0;
}

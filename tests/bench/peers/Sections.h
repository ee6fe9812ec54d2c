#pragma once

#include "Workloads.h"

struct Bench {
    Workloads workloads;
    bool peers = true;
    int manyMeshes = 0; ///< In the large model of `memory` and `unload`.
};

// Each prints some rows of the table, and may write to the current folder.

void compareLaunches(const Bench &bench);
void compareQuick3DLoaders(const Bench &bench);
void compareImports(const Bench &bench);
void compareScans(const Bench &bench);
void compareThumbnails(const Bench &bench);
/// For a child of compareApis().
void printFrameTime(const QString &file);
void compareApis(const Bench &bench);
void compareEffects(const Bench &bench);
void compareFrames(const Bench &bench);
void measurePeakMemory(const Bench &bench);
void measurePaging(const Bench &bench);
void measureUnloading(const Bench &bench);
void measureMoves(const Bench &bench);
void measureSkins(const Bench &bench);

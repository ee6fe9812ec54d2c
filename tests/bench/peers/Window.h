#pragma once

#include <QStringList>

/// Shows each file in turn in an AssetView in a window, until its picture is complete.
/// After each lap it prints a line with the resident memory in kilobytes.
void pageThrough(const QStringList &files, int laps);

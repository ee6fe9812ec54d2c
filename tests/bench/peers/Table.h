#pragma once

#include "Timing.h"

void printTableHead();
/// What was done, its result, what it is held against, that one's result, and the ratio.
void printCells(const QStringList &cells);
/// The other side is left out if it has no cost.
void printRow(const QString &work, const Cost &ours, const QString &other = {}, const Cost &theirs = {});

[[nodiscard]] QString megabytesText(double megabytes);
[[nodiscard]] QString ratioText(double ours, double theirs);

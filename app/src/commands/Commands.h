#pragma once

#include "Startup.h"

namespace Vitrine::App {

/// Each takes the arguments after its name, returns the exit status, and may throw UsageError or InputError.
int runViewer(const QStringList &arguments);
int runRender(const QStringList &arguments);
int runDiff(const QStringList &arguments);
int runInfo(const QStringList &arguments);
int runCheck(const QStringList &arguments);
int runConvert(const QStringList &arguments);
int runReport(const QStringList &arguments);
int runOptimize(const QStringList &arguments);

} // namespace Vitrine::App

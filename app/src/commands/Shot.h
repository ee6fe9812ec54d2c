#pragma once

#include "LookOptions.h"
#include "Staging.h"
#include "Startup.h"

namespace Vitrine::App {

/// What the options of `render` and `diff` say about a picture.
struct Shot : Staging {
    Look look;
    bool measuresExposure;

    [[nodiscard]] static QList<QCommandLineOption> options() {
        return Staging::options() + QList{apiOption()} + lookOptions();
    }
    explicit Shot(const CommandLine &line)
        : Staging(line), look(readLook(line)), measuresExposure(line.text("exposure") == "auto") {}
};

} // namespace Vitrine::App

#pragma once

#include "ImportContext.h"

namespace Vitrine {

struct Importer {
    FileFormat format;
    Asset (*read)(ImportContext &);
};

/// The formats that the CMakeLists.txt files below this folder declare with vitrine_format().
[[nodiscard]] const std::vector<Importer> &builtInImporters();

} // namespace Vitrine

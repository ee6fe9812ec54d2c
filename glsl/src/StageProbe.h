#pragma once

#include <Vitrine/GlslReflection.h>

#include <QHash>
#include <QSet>

namespace Vitrine {

/// What glslang's reflection says about one stage on its own, with the functions that nothing calls.
struct StageProbe {
    QHash<QByteArray, int> values; ///< Of the expressions that were asked for.
    QHash<QByteArray, int> sizes;  ///< For each uniform and input that is read, its last array index in use plus one.
    QSet<QByteArray> inputsRead;
};

/// `expressions` are constant expressions of the source's global scope, with positive integer values.
[[nodiscard]] StageProbe probeStage(const GlslSource &source, GlslDialect dialect, const QByteArrayList &expressions);

} // namespace Vitrine

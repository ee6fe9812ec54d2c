#pragma once

#include "Scratch.h"

#include <Vitrine/Import.h>
#include <Vitrine/Pose.h>

#include <QTest>

namespace Vitrine::Test {

/// A folder to write files into and import them from.
struct ImportCase : Scratch {
    [[nodiscard]] QString messages(const ImportResult &result) const { return relative(toText(result.diagnostics)); }
    [[nodiscard]] QString messages(const QString &name, const QByteArray &content) const {
        return messages(importAsset(write(name, content)));
    }
    /// Any diagnostic fails the test.
    [[nodiscard]] Asset clean(const ImportResult &result) const {
        if (!result.diagnostics.empty())
            QTest::qFail(qPrintable(messages(result)), __FILE__, __LINE__);
        return result.asset.value();
    }
    [[nodiscard]] Asset open(const QString &name, const QByteArray &content) const {
        return clean(importAsset(write(name, content)));
    }
};

[[nodiscard]] inline Bounds boundsOf(const Asset &asset) {
    const Pose pose(asset);
    return sceneBounds(asset, pose, WorldState(asset, pose));
}

[[nodiscard]] inline const Geometry &geometryAt(const Asset &asset, size_t mesh = 0, size_t geometry = 0) {
    return asset.meshes.at(mesh).geometries.at(geometry);
}

} // namespace Vitrine::Test

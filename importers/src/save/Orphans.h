#pragma once

#include <Vitrine/Bytes.h>

#include <QString>

namespace Vitrine::Save {

/// The edited `.glb` without the textures, images and bytes that no material uses, but for those that were unused in
/// `first` too: a program may look them up. A `.gltf` is returned as it is. Throws InputError.
[[nodiscard]] QByteArray withoutOrphans(const QString &file, const Bytes &first, const Bytes &edited);

} // namespace Vitrine::Save

#pragma once

#include <Vitrine/Json.h>
#include <Vitrine/Value.h>

namespace Vitrine::Omesh {

/// The value of a member of "uniforms", with the type that its literals give it. Throws InputError.
[[nodiscard]] Value readUniform(const JsonDocument &json, const QString &name, const JsonValue &value);

} // namespace Vitrine::Omesh

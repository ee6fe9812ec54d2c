#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Diagnostic.h>

#include <QByteArray>

#include <vector>

namespace Vitrine {

enum class ShaderStage { Vertex, Geometry, Fragment };

enum class GlslDialect {
    OpenGL, ///< Desktop or ES, as each source's `#version` says.
    Vulkan, ///< As Qt3D's RHI renderer takes it.
};

struct VITRINE_API GlslSource {
    ShaderStage stage = ShaderStage::Fragment;
    QByteArray code;
};

struct VITRINE_API GlslMessage {
    Severity severity = Severity::Error;
    ShaderStage stage = ShaderStage::Fragment;
    int line = 0; ///< From 1; 0 if it concerns the whole stage.
    QString cause;
};

struct VITRINE_API GlslVariable {
    QString name;      ///< Structs are flattened: `properties.gain`, `lights[2].color`. Arrays have no last `[0]`.
    QString type;      ///< `float`, `ivec3`, `mat4`, `mat2x3`, `sampler2D` and so on.
    int arraySize = 0; ///< 0 if it is no array.
    int location = -1; ///< -1 if the source gives none.
    int offset = -1;   ///< In bytes, for a member of a block.
    bool used = false; ///< Whether main() can reach it.

    bool operator==(const GlslVariable &) const = default;
};

struct VITRINE_API GlslBlock {
    QString name;
    int size = 0;                      ///< In bytes.
    std::vector<GlslVariable> members; ///< `Block.member` if the block has an instance name, else `member`.
};

struct VITRINE_API GlslReflection {
    std::vector<GlslMessage> messages;  ///< If one is an error, the other lists are empty.
    std::vector<GlslVariable> uniforms; ///< All that are declared outside blocks. One entry for each name and type.
    std::vector<GlslBlock> blocks;      ///< The uniform blocks that are in use.
    std::vector<GlslVariable> inputs;   ///< All that the first stage declares.

    [[nodiscard]] bool hasErrors() const;
    /// Null if there is none of that name.
    [[nodiscard]] const GlslVariable *uniform(const QString &name) const;
    [[nodiscard]] const GlslVariable *input(const QString &name) const;
};

/// Compiles and links at most one source for each stage, with no graphics driver. Safe on any thread.
/// A stage that reads an input which the stage before it does not declare is an error.
[[nodiscard]] VITRINE_API GlslReflection reflectGlsl(const std::vector<GlslSource> &sources,
                                                     GlslDialect dialect = GlslDialect::OpenGL);

} // namespace Vitrine

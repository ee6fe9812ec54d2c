#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Diagnostic.h>
#include <Vitrine/GlslReflection.h>

#include <array>
#include <optional>

namespace Vitrine {

// Every member has an initialiser, so that generated code can leave it out without a compiler warning.

struct VITRINE_API MaterialProperty {
    enum class Type { Float, Int, Bool, Color, Vec2, Vec3, Vec4, Texture2D };

    QString name{};
    Type type = Type::Float;
    QString doc{};
    std::array<double, 4> defaultValue{}; ///< The first componentCount() numbers count. A bool is 0 or 1.
    std::optional<double> min{};          ///< The range of each component, for editors. Values are not clamped to it.
    std::optional<double> max{};
    Place place{};
    bool srgb = false; ///< For a color: its numbers are display values, and shaders get them as linear light.

    /// 1 to 4, or 0 for a texture.
    [[nodiscard]] int componentCount() const;
    /// The type that a shader declares it with.
    [[nodiscard]] QString glslType() const;
};

struct VITRINE_API ShaderFormat {
    enum class Api { OpenGL, OpenGLES, RHI };

    Api api = Api::OpenGL;
    int majorVersion = 0;
    int minorVersion = 0;

    auto operator<=>(const ShaderFormat &) const = default; // NOLINT(modernize-use-nullptr)
};

struct VITRINE_API MaterialShader {
    ShaderStage stage = ShaderStage::Fragment;
    std::optional<ShaderFormat> format{}; ///< A shader with none is portable: it serves OpenGL 3.3 and OpenGL ES 3.
    QByteArray code{};                    ///< UTF-8 with its includes expanded. Empty for a graph.
    QString graph{};                      ///< The URL of a QShaderProgramBuilder graph.
    Place place{};
    std::vector<Place> linePlaces{}; ///< Where each line of `code` was written, if it was read from a file.
    /// The code has no main(), but surface(), which says what is to be lit, and perhaps vertex().
    bool isSurface = false;

    /// Where a line of `code`, counted from 1, was written.
    [[nodiscard]] Place placeOfLine(int line) const;
};

/// The names are those of QBlendEquation and QBlendEquationArguments.
struct VITRINE_API MaterialBlending {
    enum class Function { Add, Subtract, ReverseSubtract, Min, Max };
    enum class Factor {
        Zero,
        One,
        SourceColor,
        SourceAlpha,
        Source1Alpha,
        Source1Color,
        DestinationColor,
        DestinationAlpha,
        SourceAlphaSaturate,
        ConstantColor,
        ConstantAlpha,
        OneMinusSourceColor,
        OneMinusSourceAlpha,
        OneMinusDestinationAlpha,
        OneMinusDestinationColor,
        OneMinusConstantColor,
        OneMinusConstantAlpha,
        OneMinusSource1Alpha,
        OneMinusSource1Color,
        OneMinusSource1Color0,
    };

    Function function = Function::Add;
    Factor sourceRgb = Factor::SourceAlpha;
    Factor sourceAlpha = Factor::SourceAlpha;
    Factor destinationRgb = Factor::OneMinusSourceAlpha;
    Factor destinationAlpha = Factor::One;

    bool operator==(const MaterialBlending &) const = default;
};

struct VITRINE_API MaterialPass {
    enum class Type { Opaque, Transparent, TransparentAndOpaque, MultiPassTransparent, Background };
    /// Which faces are left out. `Default` is the back ones, or none for a double-sided material.
    enum class Cull { Default, Back, Front, None };

    Type type = Type::TransparentAndOpaque;
    Cull cull = Cull::Default;
    MaterialBlending blending{}; ///< Ignored where the pass is drawn opaque.
    std::vector<MaterialShader> shaders{};
    Place place{};
};

/// A custom material type or effect. Generated classes and those loaded at run time both draw from this.
struct VITRINE_API MaterialDescription {
    /// An effect works on a view's picture. It has one pass, of one portable fragment shader.
    enum class Kind { Material, Effect };

    QString type{};
    QString doc{};
    std::vector<MaterialProperty> properties{};
    std::vector<MaterialPass> passes{};
    Place place{};
    Kind kind = Kind::Material;

    /// Null if there is none of that name.
    [[nodiscard]] const MaterialProperty *property(const QString &name) const;
};

/// Which of a description's shaders are compiled to check them.
enum class ShaderChecks { None, Desktop, All };

struct VITRINE_API MaterialDescriptionResult {
    std::optional<MaterialDescription> description; ///< Empty if any diagnostic is an error.
    Diagnostics diagnostics;
    QStringList files; ///< The description and the shader files that it led to, also after an error.
};

/// Reads and checks a description. Safe on any thread; bad input never throws.
[[nodiscard]] VITRINE_API MaterialDescriptionResult readMaterialDescription(const QString &path,
                                                                            ShaderChecks checks = ShaderChecks::All);

} // namespace Vitrine

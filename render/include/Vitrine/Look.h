#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Asset.h>

#include <QColor>
#include <QObject>
#include <QUrl>
#include <QVector3D>

namespace Vitrine {

/// How a scene is lit and turned into a picture.
struct VITRINE_API Look {
    Q_GADGET
    Q_PROPERTY(QColor background MEMBER background)
    Q_PROPERTY(ToneMapping toneMapping MEMBER toneMapping)
    Q_PROPERTY(double exposure MEMBER exposure)
    Q_PROPERTY(double gamma MEMBER gamma)
    Q_PROPERTY(int samples MEMBER samples)
    Q_PROPERTY(QUrl environment MEMBER environment)
    Q_PROPERTY(double environmentRotation MEMBER environmentRotation)
    Q_PROPERTY(double environmentIntensity MEMBER environmentIntensity)
    Q_PROPERTY(bool showEnvironment MEMBER showEnvironment)
    Q_PROPERTY(double backgroundBlur MEMBER backgroundBlur)
    Q_PROPERTY(bool shadows MEMBER shadows)
    Q_PROPERTY(bool groundShadow MEMBER groundShadow)
    Q_PROPERTY(QVector3D sectionNormal MEMBER sectionNormal)
    Q_PROPERTY(double sectionOffset MEMBER sectionOffset)
    Q_PROPERTY(View view MEMBER view)
    Q_PROPERTY(double shadowSoftness MEMBER shadowSoftness)
    Q_PROPERTY(double shadowStrength MEMBER shadowStrength)
    Q_PROPERTY(double ambientOcclusion MEMBER ambientOcclusion)
    Q_PROPERTY(double focusDistance MEMBER focusDistance)
    Q_PROPERTY(double aperture MEMBER aperture)
    Q_PROPERTY(double bloom MEMBER bloom)
    Q_PROPERTY(QStringList effects MEMBER effects)
    Q_PROPERTY(double pointSize MEMBER pointSize)
    Q_PROPERTY(bool edges MEMBER edges)
    Q_PROPERTY(bool normalLines MEMBER normalLines)
    Q_PROPERTY(int uvSet MEMBER uvSet)
    Q_PROPERTY(double texelDensity MEMBER texelDensity)

public:
    /// As Vitrine::ToneMapping. `Automatic` is the look of the asset's format.
    enum ToneMapping {
        Automatic = -1,
        Neutral = int(Vitrine::ToneMapping::Neutral),
        Aces = int(Vitrine::ToneMapping::Aces),
        Reinhard = int(Vitrine::ToneMapping::Reinhard),
        None = int(Vitrine::ToneMapping::None),
        Display = int(Vitrine::ToneMapping::Display),
        Uncharted = int(Vitrine::ToneMapping::Uncharted),
    };
    Q_ENUM(ToneMapping)

    /// What is drawn of each surface. Those from `BaseColor` to `Transmission` show one input of PBR shading, and the
    /// rest the geometry.
    enum View {
        Shaded,
        Wireframe,
        Normals,
        TexCoords,
        Checker,
        BaseColor,
        Alpha,
        Metallic,
        Roughness,
        Occlusion,
        Emission,
        ShadingNormals,
        Clearcoat,
        Sheen,
        Transmission,
        TexelDensity,
        FaceOrientation,
    };
    Q_ENUM(View)

    QColor background{0x30, 0x30, 0x30}; ///< Shown as it is, and may be transparent.
    ToneMapping toneMapping = Automatic; ///< An asset whose shaders write display values ignores it.
    double exposure = 0;                 ///< In stops.
    double gamma = 2.2;                  ///< An exponent.
    int samples = 4;                     ///< A count, for anti-aliasing; cut to what the device has.
    /// An `.hdr` or `.exr` panorama, or a `.dds` or `.ktx` cube map. Empty is Qt3D's light, or the studio.
    QUrl environment;

    double environmentRotation = 0;  ///< In degrees, anticlockwise about +Y seen from above.
    double environmentIntensity = 1; ///< A factor on the light of the environment.
    bool showEnvironment = false;    ///< Draws the environment in place of the background.
    double backgroundBlur = 0;       ///< Of the environment where it is shown, from 0 to 1.

    bool shadows = false;      ///< From the asset's lights, or else from the environment's brightest light.
    bool groundShadow = false; ///< A soft shadow on an unseen floor under the asset.

    /// A direction. Points of the asset's world with `dot(sectionNormal, point) > sectionOffset` are cut away. Null is
    /// off.
    QVector3D sectionNormal;
    double sectionOffset = 0; ///< In scene units.

    View view = Shaded;

    double shadowSoftness = 1; ///< A factor on the width of shadows' edges. 0 is hard.
    double shadowStrength = 1; ///< From 0 to 1.

    // The effects, in the order in which they work.
    double ambientOcclusion = 0; ///< A factor on the shade in creases. 0 is off, and 1 is normal.
    double focusDistance = 0;    ///< From the camera to what is sharp, in scene units. 0 leaves all sharp.
    double aperture = 0;         ///< The lens's width, in scene units. 0 is a twentieth of `focusDistance`.
    double bloom = 0;            ///< A factor on the glow round what is bright. 0 is off, and 1 is normal.
    QStringList effects;         ///< The paths or URLs of effects' descriptions. Each is read again when it changes.

    double pointSize = 0; ///< In pixels. With 0, a scan's points follow their spacing, and others are one pixel.

    bool edges = false;       ///< Draws the triangles' edges over any view.
    bool normalLines = false; ///< Draws a short line along each vertex's normal.
    int uvSet = 0;            ///< The index, from 0 to 3, of the set that `TexCoords` and `Checker` show.
    /// In texels to a scene unit. `TexelDensity` shows it green, an eighth of it blue, and eight times as much red.
    double texelDensity = 1024;

    bool operator==(const Look &) const = default;
};

} // namespace Vitrine

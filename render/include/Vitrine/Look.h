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

public:
    /// As Vitrine::ToneMapping. `Automatic` is the look of the asset's format.
    enum ToneMapping {
        Automatic = -1,
        Neutral = int(Vitrine::ToneMapping::Neutral),
        Aces = int(Vitrine::ToneMapping::Aces),
        Reinhard = int(Vitrine::ToneMapping::Reinhard),
        None = int(Vitrine::ToneMapping::None),
        Display = int(Vitrine::ToneMapping::Display),
    };
    Q_ENUM(ToneMapping)

    /// What is drawn of each surface. Up to `Checker` they show the geometry; the rest show one input of PBR shading.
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
    };
    Q_ENUM(View)

    QColor background{0x30, 0x30, 0x30}; ///< Shown as it is, and may be transparent.
    ToneMapping toneMapping = Automatic; ///< An asset whose shaders write display values ignores it.
    double exposure = 0;                 ///< In stops.
    double gamma = 2.2;
    int samples = 4;  ///< For anti-aliasing; cut to what the device has.
    QUrl environment; ///< A Radiance `.hdr` panorama that lights PBR materials. Empty is the built-in studio.

    double environmentRotation = 0;  ///< In degrees, anticlockwise about +Y seen from above.
    double environmentIntensity = 1; ///< Scales the light of the environment.
    bool showEnvironment = false;    ///< Draws the environment in place of the background.
    double backgroundBlur = 0;       ///< Of the environment where it is shown, from 0 to 1.

    bool shadows = false;      ///< From the asset's lights, or else from the environment's brightest light.
    bool groundShadow = false; ///< A soft shadow on an unseen floor under the asset.

    /// Points of the asset's world with `dot(sectionNormal, point) > sectionOffset` are cut away. Null is off.
    QVector3D sectionNormal;
    double sectionOffset = 0;

    View view = Shaded;

    bool operator==(const Look &) const = default;
};

} // namespace Vitrine

#pragma once

#include <QColor>
#include <QObject>
#include <QUrl>

namespace Vitrine {

/// How a scene is lit and turned into a picture.
struct Look {
    Q_GADGET
    Q_PROPERTY(QColor background MEMBER background)
    Q_PROPERTY(ToneMapping toneMapping MEMBER toneMapping)
    Q_PROPERTY(double exposure MEMBER exposure)
    Q_PROPERTY(double gamma MEMBER gamma)
    Q_PROPERTY(int samples MEMBER samples)
    Q_PROPERTY(QUrl environment MEMBER environment)

public:
    /// As Vitrine::ToneMapping. `Automatic` is the look of the asset's format.
    enum ToneMapping { Automatic = -1, Neutral, Aces, Reinhard, None, Display };
    Q_ENUM(ToneMapping)

    QColor background{0x30, 0x30, 0x30}; ///< Shown as it is, and may be transparent.
    ToneMapping toneMapping = Automatic; ///< An asset whose shaders write display values ignores it.
    double exposure = 0;                 ///< In stops.
    double gamma = 2.2;
    int samples = 4;  ///< For anti-aliasing; cut to what the device has.
    QUrl environment; ///< A Radiance `.hdr` panorama that lights PBR materials. Empty is the built-in studio.

    bool operator==(const Look &) const = default;
};

} // namespace Vitrine

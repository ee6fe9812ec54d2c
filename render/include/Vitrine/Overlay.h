#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Geometry.h>

#include <Qt3DCore/QEntity>

#include <QColor>
#include <QSizeF>

#include <memory>

namespace Vitrine {

/// Draws an aid over the scene of a ForwardRenderer, in colours that light and exposure do not change.
class VITRINE_API Overlay : public Qt3DCore::QEntity {
public:
    /// In the order in which they are drawn, but for `Paint`, which is the first.
    enum class Kind {
        Lines,      ///< With vertex colours; the scene hides them.
        LinesOnTop, ///< The same, seen through the scene.
        Outline,    ///< Around triangles, seen through the scene.
        Paint,      ///< Triangles with vertex colours, over the scene's own where they coincide.
    };

    explicit Overlay(Kind kind);
    ~Overlay() override;

    /// An empty geometry shows nothing.
    void setGeometry(const Geometry &geometry);
    /// `width` is in parts of the picture's width and height.
    void setOutline(const QColor &color, const QSizeF &width);

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine

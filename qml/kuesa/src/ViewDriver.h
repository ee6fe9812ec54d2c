#pragma once

#include <Vitrine/Kuesa/ForwardRenderer.h>

namespace Vitrine::Kuesa {

/// Keeps one of Vitrine's renderers in line with a View, and with the ForwardRenderer that has it or is it.
class ViewDriver : public QObject {
public:
    enum class Surface { Own, Shared };

    /// `place` gets the view's part of the surface, which is empty while the view is not enabled.
    ViewDriver(View &view, ForwardRenderer &owner, Vitrine::ForwardRenderer &target, Surface surface,
               std::function<void(const QRectF &)> place);

private:
    void apply();

    QPointer<View> m_view;
    QPointer<ForwardRenderer> m_owner;
    QPointer<Vitrine::ForwardRenderer> m_target;
    Surface m_surface;
    std::function<void(const QRectF &)> m_place;
};

} // namespace Vitrine::Kuesa

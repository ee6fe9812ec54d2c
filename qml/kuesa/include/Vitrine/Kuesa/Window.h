#pragma once

#include <Vitrine/Kuesa/View3DScene.h>

#include <Qt3DExtras/Qt3DWindow>

namespace Vitrine::Kuesa {

/// A window that shows a View3DScene, for programs with no QML.
class VITRINE_API Window : public Qt3DExtras::Qt3DWindow {
    Q_OBJECT

public:
    explicit Window(QScreen *screen = nullptr);

    [[nodiscard]] View3DScene *scene() const { return m_scene; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    View3DScene *m_scene = new View3DScene;
};

} // namespace Vitrine::Kuesa

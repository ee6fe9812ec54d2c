#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/ForwardRenderer.h>

#include <QImage>

namespace Vitrine {

/// A Qt3D engine that draws only when told to, into a texture. It needs no window and no event loop.
/// Use it on the GUI thread.
///
///     Vitrine::Engine engine;
///     scene->setParent(engine.root());
///     engine.renderer()->setCamera(camera);
///     engine.setSize({640, 480});
///     const Diagnostics problems = engine.prepare();
///     engine.capture().save("scene.png");
class VITRINE_API Engine {
public:
    /// Why nothing can be drawn on this machine and what to install, or an empty string. Ask before making an Engine.
    [[nodiscard]] static QString unavailableReason();
    /// The longest side of a picture.
    [[nodiscard]] static int maxSide();
    /// Lines for a person: the driver, what it can do, and what Vitrine does without.
    [[nodiscard]] static QString deviceReport();

    Engine();
    ~Engine();
    Q_DISABLE_COPY_MOVE(Engine)

    /// Makes this another view of the other's scene, with its own renderer and size. They then have one root(), and
    /// share its memory on the device. What was under this one's root is deleted, unless a third engine shows it.
    void showSceneOf(const Engine &other);

    /// Build a subtree first and then give it this parent: Qt3D can miss nodes that are added one by one.
    [[nodiscard]] Qt3DCore::QEntity *root() const;
    [[nodiscard]] ForwardRenderer *renderer() const;

    [[nodiscard]] QSize size() const;
    /// In pixels. capture() draws a large picture in tiles. Past the device's largest texture, draw() gives a smaller
    /// one.
    void setSize(const QSize &size);

    /// Loads all shaders and textures that are new, and returns the errors of the scene's shaders and of the look,
    /// and the device's reason if it did not draw the last picture.
    Diagnostics prepare();
    /// Prepares and draws the scene, and returns the picture with premultiplied alpha; null if the device fails.
    [[nodiscard]] QImage capture();

    /// Draws the prepared scene into texture(), and waits for the device. A region, from the top left, leaves the
    /// other pixels as they are. Effects are right once the regions cover the picture.
    void draw(const QRect &region = {});
    /// Whether regions that are drawn one by one add up to the picture.
    [[nodiscard]] bool canDrawInParts() const;
    /// What the last draws left in texture().
    [[nodiscard]] QImage readBack();
    /// The OpenGL name of the picture, bottom row first, in the global share context.
    [[nodiscard]] unsigned texture() const;
    /// Turns to the other of two textures, so that the last picture can be shown while the next is drawn.
    void swapTextures();

private:
    friend class SceneHost;

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine

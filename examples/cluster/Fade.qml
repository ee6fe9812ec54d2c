import QtQuick
import Vitrine

// Paints a texture that is opaque in the middle, and clear at its round rim.
Canvas {
    id: root

    // How far out it stays opaque, from 0 to 1.
    property real core: 0
    readonly property ItemTexture texture: ItemTexture { item: root }

    width: 256
    height: 256
    visible: false
    onPainted: texture.refresh()
    onPaint: {
        const pen = getContext("2d")
        const radius = width / 2
        const fade = pen.createRadialGradient(radius, radius, radius * core, radius, radius, radius)
        for (let step = 0; step <= 16; ++step)
            fade.addColorStop(step / 16, Qt.rgba(1, 1, 1, (1 + Math.cos(Math.PI * step / 16)) / 2))
        pen.fillStyle = fade
        pen.fillRect(0, 0, width, height)
    }
}

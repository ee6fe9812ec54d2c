import QtQuick
import QtTest

// Looks at items that show the world from -2 to 2.
TestCase {
    readonly property int patience: 60000

    function pixelOf(item: Item, x: real, y: real): point {
        return Qt.point((0.5 + x / 4) * item.width, (0.5 - y / 4) * item.height);
    }

    // Waits until the item shows that colour at a point of the world.
    function expect(item: Item, x: real, y: real, color: string) {
        const pixel = pixelOf(item, x, y);
        const seen = () => String(grabImage(item).pixel(pixel.x, pixel.y));
        for (let tries = 0; tries < 400 && seen() !== color; ++tries)
            wait(50);
        compare(seen(), color, "at " + [x, y]);
    }

    function clickAt(item: Item, x: real, y: real) {
        const pixel = pixelOf(item, x, y);
        mouseClick(item, pixel.x, pixel.y);
    }

    // Qt3D keeps a bare pointer to the window, so a Scene3D must be gone before it. That takes one more frame.
    function unload(loader: Loader) {
        loader.active = false;
        wait(1);
        grabImage(loader.parent);
        wait(1);
    }

    width: 128
    height: 128
    visible: true
    when: windowShown
}

import QtQuick
import QtTest

// For views of 200 by 200 of board.gltf, whose camera sees from -2 to 2. It has squares of size 1: the red Left at
// (-1, 1) with its green Child at (-1, -1), the striped Right at (1, 1), and the grey Panel at (1, -1).
TestCase {
    id: testCase

    readonly property url board: Qt.resolvedUrl("../scene/data/board.gltf")
    readonly property bool isEs: stage.GraphicsInfo.renderableType === GraphicsInfo.SurfaceFormatOpenGLES
    readonly property string glslVersion: isEs ? "#version 300 es\nprecision highp float;" : "#version 330\n"
    readonly property int patience: 30000
    readonly property Item stage: parent
    readonly property SignalSpy frames: SignalSpy {
        target: testCase.Window.window
        signalName: "frameSwapped"
    }

    function make(component: Component): var {
        const made = createTemporaryObject(component, stage)
        verify(made)
        return made
    }
    function pixel(x: int, y: int): color {
        return grabImage(stage).pixel(x, y)
    }
    function sees(x: int, y: int, colorOrName: var): void {
        const wanted = Qt.color(String(colorOrName))
        let found = Qt.rgba(0, 0, 0, 0)
        const isClose = () => {
            found = pixel(x, y)
            return Math.max(Math.abs(found.r - wanted.r), Math.abs(found.g - wanted.g), Math.abs(found.b - wanted.b)) < 0.02
        }
        for (const start = Date.now(); !isClose(); wait(20))
            verify(Date.now() - start < patience, found + " at " + x + ", " + y + " is not " + wanted)
    }
    // Fails unless the window comes to show no frame for a while.
    function comesToRest(): void {
        const start = Date.now()
        do {
            verify(Date.now() - start < patience, "frames go on")
            frames.clear()
            wait(400)
        } while (frames.count > 0)
    }

    when: windowShown
}

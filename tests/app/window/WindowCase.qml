import QtQuick
import QtTest
import Vitrine

// Drives the program's own window on support/stage.gltf: a red square at x = -1 and a blue one at x = 1.
TestCase {
    // qmllint disable unqualified
    readonly property var tools: probe
    // qmllint enable unqualified
    readonly property string grey: "#303030"
    property var window
    property var view

    function open(names: var, materialFolders: var) {
        window = tools.openWindow(typeof names === "string" ? [names] : names, materialFolders ?? []);
        view = window.session.view;
        window.session.preferences.toneMapping = Look.None;
        window.session.preferences.grid = false;
        window.requestActivate();
        tryVerify(() => window.active && view.status !== AssetView.Loading && view.settled, 30000);
    }

    function item(names: var): Item {
        const path = typeof names === "string" ? [names] : names;
        tryVerify(() => tools.find(path) !== null, 5000, "there is no " + path);
        tools.layOut();
        return tools.find(path);
    }

    function click(names: var) {
        mouseClick(item(names));
    }

    function type(names: var, text: string) {
        click(names);
        keySequence("Ctrl+A");
        for (const letter of text)
            keyClick(letter);
        keyClick(Qt.Key_Return);
    }

    function choose(names: var, stepsDown: int) {
        item(names).forceActiveFocus();
        for (let step = 0; step < stepsDown; ++step)
            keyClick(Qt.Key_Down);
    }

    // Where the file's camera shows a point of the world.
    function place(x: real, y: real): point {
        return Qt.point(view.width / 2 + x * view.height / 4, view.height / 2 - y * view.height / 4);
    }

    function expect(x: real, y: real, color: string) {
        for (let tries = 0; tries < 200 && !(view.settled && tools.pixel(view, place(x, y)) === color); ++tries)
            wait(50);
        compare(tools.pixel(view, place(x, y)), color, "at " + [x, y]);
    }

    function pick(x: real, y: real) {
        mouseClick(view, place(x, y).x, place(x, y).y);
    }

    function paintLeft(color: string) {
        pick(-1, 0);
        click("tab Material");
        type(["field baseColorFactor", "entry"], color);
        expect(-1, 0, color);
    }

    // Writes stage.gltf with each text of the pairs replaced by the next.
    function writeStage(pairs: var) {
        let text = tools.stage();
        for (let i = 0; i < pairs.length; i += 2) {
            verify(text.includes(pairs[i]), pairs[i]);
            text = text.replace(pairs[i], pairs[i + 1]);
        }
        tools.write("stage.gltf", text);
    }

    // The pairs that make the left square white, and give it the first of these images and the right one the second.
    function texturing(names: var): var {
        const lists = JSON.stringify({
            "images": names.map(name => ({ "uri": name })),
            "textures": names.map((name, index) => ({ "source": index }))
        });
        return ['"scene": 0,', lists.slice(1, -1) + ",",
                '"baseColorFactor": [1.0, 0.0, 0.0, 1.0]', '"baseColorTexture": {"index": 0}',
                ...(names.length < 2 ? [] : ['"baseColorFactor": [0.0, 0.0, 1.0, 1.0]', '"baseColorTexture": {"index": 1}',
                                             '{"POSITION": 0}', '{"POSITION": 0, "TEXCOORD_0": 4}'])];
    }

    // A material whose colour is GLSL that may read the properties. A type outlives its window, so each test has its own.
    function describe(type: string, properties: var, color: string) {
        const members = properties.map(property => "float " + property.name + ";").join(" ");
        tools.write("materials/" + type + ".json", JSON.stringify({
            "type": type,
            "properties": properties.map(property => Object.assign({ "type": "float" }, property)),
            "shaders": [{
                "type": "Fragment",
                "code": "struct Properties { " + members + " }; uniform Properties properties;"
                      + "out vec4 o; void main() { o = vec4(" + color + ", 1.0); }"
            }]
        }));
    }

    function expectTheCommandToMatch() {
        tryVerify(() => view.settled);
        window.session.saveScreenshot(tools.url("window.png"), Qt.size(view.width, view.height), false);
        keySequence("Ctrl+Shift+R");
        compare(tools.compareCommandWith("window.png"), "");
    }

    function init() {
        tools.reset();
        tools.write("stage.gltf", tools.stage());
    }

    function cleanup() {
        tools.closeWindow();
    }
}

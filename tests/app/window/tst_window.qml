import QtQuick
import QtTest
import Vitrine

// Drives the program's own window on support/stage.gltf: a red square at x = -1 and a blue one at x = 1.
TestCase {
    id: test

    // qmllint disable unqualified
    readonly property var tools: probe
    // qmllint enable unqualified
    readonly property string grey: "#303030"
    property var window
    property var view

    function open(name: string, materialFolders: var) {
        window = tools.openWindow(name, materialFolders ?? []);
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

    function init() {
        tools.reset();
        tools.write("stage.gltf", tools.stage());
    }

    function cleanup() {
        tools.closeWindow();
    }

    function test_opensPicksHidesAndIsolates() {
        open("stage.gltf");
        expect(-1, 0, "#ff0000");
        compare(window.title, "stage.gltf – Vitrine");
        pick(1, 0);
        compare(window.session.tree.selected, 2);
        keyClick(Qt.Key_I);
        expect(-1, 0, grey);
        expect(1, 0, "#0000ff");
        keySequence("Shift+H");
        click(["node Right", "eye"]);
        expect(1, 0, grey);
        expect(-1, 0, "#ff0000");
        type("search", "rig");
        tryVerify(() => tools.find(["node Left"]) === null && tools.find(["node Right"]) !== null);
    }

    function test_orbitsZoomsAndFrames() {
        open("stage.gltf");
        mouseDrag(view, view.width / 2, view.height * 0.8, 100, 0);
        verify(view.camera.position.x < -1);
        keyClick(Qt.Key_1);
        fuzzyCompare(view.camera.position.x, 0, 1e-3);
        const before = view.camera.position.z;
        mouseWheel(view, view.width / 2, view.height / 2, 0, 120);
        verify(view.camera.position.z < before);
        click("node Right");
        keyClick(Qt.Key_F);
        expect(0, 0, "#0000ff");
    }

    function test_editsUndoesAndSaves() {
        open("stage.gltf");
        paintLeft("#ffff00");
        compare(window.title, "stage.gltf* – Vitrine");
        click("button Undo");
        expect(-1, 0, "#ff0000");
        click("button Redo");
        expect(-1, 0, "#ffff00");
        compare(tools.read("stage.gltf"), tools.stage());
        keySequence("Ctrl+S");
        compare(tools.read("stage.gltf"), tools.stage().replace("[1.0, 0.0, 0.0, 1.0]", "[1.0, 1.0, 0.0, 1.0]"));
        compare(window.title, "stage.gltf – Vitrine");
    }

    function test_setsATextureAndReloadsIt() {
        tools.write("stage.gltf", tools.stage().replace("[1.0, 0.0, 0.0, 1.0]", "[1.0, 1.0, 1.0, 1.0]"));
        tools.writeImage("paint.png", "cyan");
        open("stage.gltf");
        pick(-1, 0);
        click("tab Material");
        const slot = item("field baseColorTexture").index;
        verify(window.session.editor.setImage(slot, tools.url("none.png")).endsWith("none.png: error: no such file"));
        window.session.setImage(slot, tools.url("paint.png"));
        expect(-1, 0, "#00ffff");
        compare(tools.pixel(item(["field baseColorTexture", "preview"]), Qt.point(20, 20)), "#00ffff");
        click("button Save");
        verify(tools.read("stage.gltf").includes("paint.png"));
        tools.writeImage("paint.png", "magenta");
        expect(-1, 0, "#ff00ff");
    }

    function test_asksBeforeItDropsEditsOrOverwrites() {
        tools.write("zebra.gltf", tools.stage());
        open("stage.gltf");
        paintLeft("#ffff00");
        view.forceActiveFocus();
        keyClick(Qt.Key_PageDown);
        click("answer Cancel");
        compare(window.session.fileName, "stage.gltf");

        tools.write("stage.gltf", tools.stage().replace("Row", "Line"));
        item("heldBack");
        click("button Save");
        verify(tools.read("stage.gltf").includes("[1.0, 0.0, 0.0, 1.0]"));
        click("answer Save anyway");
        tryVerify(() => tools.read("stage.gltf").includes("[1.0, 1.0, 0.0, 1.0]"));
        verify(tools.read("stage.gltf").includes("Line"));
    }

    function test_reloadsKeepsTheCameraAndSurvivesABrokenSave() {
        open("stage.gltf");
        view.camera.move(0.25, 0);
        expect(0, 0, "#0000ff");
        tools.write("stage.gltf", "{\n  oops");
        verify(item(["error", "place"]).text.endsWith("stage.gltf:2:3"));
        expect(0, 0, "#0000ff");
        tools.write("stage.gltf", tools.stage().replace("[0.0, 0.0, 1.0, 1.0]", "[0.0, 1.0, 1.0, 1.0]"));
        expect(0, 0, "#00ffff");
        compare(tools.find(["error"]), null);
    }

    function test_anEffectFollowsItsShader() {
        const shader = channels => "out vec4 o;\nvoid main() { o = colorAt(screenPosition)." + channels + "; }";
        tools.write("swap.frag", shader("grba"));
        tools.write("swap.json", JSON.stringify({
            "type": "Swap",
            "kind": "effect",
            "shaders": [{ "type": "Fragment", "file": "swap.frag" }]
        }));
        open("stage.gltf");
        view.effects = [tools.path("swap.json")];
        expect(-1, 0, "#00ff00");
        tools.write("swap.frag", shader("oops"));
        verify(item(["error", "place"]).text.includes("swap.frag:2"));
        expect(-1, 0, "#00ff00");
        tools.write("swap.frag", shader("rrba"));
        expect(-1, 0, "#ffff00");
    }

    function test_aCustomMaterialFollowsItsControlsAndItsShader() {
        const shader = color => "struct Properties { float gain; };\nuniform Properties properties;\n"
                     + "out vec4 o;\nvoid main() { o = vec4(" + color + ", 1.0); }";
        tools.write("looks/flat.frag", shader("properties.gain, 1.0, 0.0"));
        tools.write("looks/flat.json", JSON.stringify({
            "type": "Flat",
            "properties": [{ "name": "gain", "type": "float" }],
            "shaders": [{ "type": "Fragment", "file": "flat.frag" }]
        }));
        tools.write("stage.gltf", tools.stage().replace('{"KHR_materials_unlit": {}}', '{"KDAB_custom_material": {"type": "Flat"}}'));
        open("stage.gltf", [tools.path("looks")]);
        expect(-1, 0, "#00ff00");
        pick(-1, 0);
        click("tab Material");
        type(["field gain", "entry"], "1");
        expect(-1, 0, "#ffff00");
        tools.write("looks/flat.frag", shader("oops"));
        verify(item(["error", "place"]).text.includes("flat.frag:4"));
        expect(-1, 0, "#ffff00");
        tools.write("looks/flat.frag", shader("properties.gain, 0.0, 1.0"));
        expect(-1, 0, "#ff00ff");
    }

    function test_anOmatIsEditedAndSavedWithItsComments() {
        const omat = '{ // Mine.\n"shader": "flat", "uniforms": { "gain": 0.0 } }';
        tools.write("flat.omat", omat);
        tools.write("flat.vert", "#version 330\nlayout(location = 0) in vec3 p;\nuniform mat4 uViewProj;\n"
                    + "void main() { gl_Position = vec4(p, 1.0) * uViewProj; }");
        const shader = "#version 330\nuniform float gain;\nout vec4 o;\nvoid main() { o = vec4(gain, 0.0, 1.0, 1.0); }";
        tools.write("flat.frag", shader);
        open("flat.omat");
        expect(0, 0, "#0000ff");
        click("tab Material");
        type(["field gain", "entry"], "1");
        expect(0, 0, "#ff00ff");
        click("button Save");
        compare(tools.read("flat.omat"), omat.replace("0.0", "1.0"));
        tools.write("flat.frag", shader.replace("o =", "oops ="));
        verify(item(["error", "place"]).text.endsWith("flat.frag:4"));
        expect(0, 0, "#ff00ff");
    }

    function test_playsScrubsAndSteps() {
        open("stage.gltf");
        keyClick(Qt.Key_L);
        click("play");
        expect(-1, 1.4, "#ff0000");
        tryCompare(view.playback, "playing", false);
        click("scrubber");
        fuzzyCompare(view.playback.time, 0.5, 0.02);
        expect(-1, 1.4, grey);
        keyClick(Qt.Key_Period);
        fuzzyCompare(view.playback.time, 16 / 30, 1e-4);
        choose("speed", 1);
        compare(view.playback.speed, 2);
    }

    function test_morphsVariantsAndScenes() {
        open("stage.gltf");
        click("variant");
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        tryVerify(() => view.activeFocus);
        expect(-1, 0, "#00ff00");
        pick(1, 0);
        type(["morph 0", "entry"], "1");
        expect(1, 1.2, "#0000ff");
        choose("scene", 2);
        expect(0, 0, "#0000ff");
    }

    function test_viewSettingsChangeThePicture() {
        open("stage.gltf");
        click("tab View");
        type(["setting Exposure", "entry"], "-1");
        expect(1, 0, "#0000ba");
        choose(["setting Section", "choice"], 1);
        expect(1, 0, grey);
        click(["setting Other side", "toggle"]);
        expect(-1, 0, grey);
        choose(["setting Show", "choice"], 2);
        expect(1, 0, "#8080ff");
    }

    function test_measuresAndCopiesAScreenshot() {
        open("stage.gltf");
        keyClick(Qt.Key_M);
        pick(-1, 0);
        pick(1, 0);
        fuzzyCompare(parseFloat(item("reading").text), 2, 0.02);
        keySequence("Ctrl+Shift+C");
        compare(tools.clipboardSize(), Qt.size(view.width, view.height));
    }

    function test_theEditorFollowsTheVariant() {
        tools.write("stage.gltf", tools.stage().replace('"Green"', '"Red"'));
        open("stage.gltf");
        compare(Array.from(window.session.editor.names), ["Red", "Blue", "Red (Spring)"]);
        view.variant = 0;
        compare(window.session.editor.material, 2);
        view.variant = -1;
        compare(window.session.editor.material, 0);
    }

    function test_homeLevelsARolledCamera() {
        tools.write("stage.gltf", tools.stage().replace('"camera": 0,', '"camera": 0, "rotation": [0, 0, 0.6, 0.8],'));
        open("stage.gltf");
        fuzzyCompare(Math.abs(view.camera.rotation.z), 0.6, 1e-5);
        keyClick(Qt.Key_Home);
        fuzzyCompare(view.camera.rotation.z, 0, 1e-5);
    }

    function test_aScreenshotHasItsOwnNameAndSizeAndNoAids() {
        tools.writeImage("stage.png", "cyan");
        tools.write("stage.gltf", tools.stage().replace('"scene": 0,', '"images": [{"uri": "stage.png"}], "textures": [{"source": 0}],'));
        open("stage.gltf");
        window.session.preferences.grid = true;
        window.session.preferences.antiAliasing = false;
        pick(1, 0);
        expect(1, 0, "#0000ff");
        keyClick(Qt.Key_F12);
        compare(item("picture name").text, "stage-2.png");
        type("picture width", "64");
        type("picture height", "48");
        click("picture transparent");
        type("picture name", "shot");
        compare(tools.sizeOf("shot.png"), Qt.size(64, 48));
        compare(Array.from(tools.colorsOf("shot.png")), ["#00000000", "#ff0000ff", "#ffff0000"]);
        expect(0, 1.5, grey);

        keyClick(Qt.Key_F12);
        type("picture name", "stage.png");
        click("answer OK");
        compare(tools.sizeOf("stage.png"), Qt.size(2, 2));
    }

    function test_allFitsTheSmallestWindow() {
        open("stage.gltf");
        window.width = 800;
        window.height = 480;
        const fits = name => {
            const found = item(name);
            return found.mapToItem(null, found.width, 0).x <= 800;
        };
        tryVerify(() => fits("tab View"));
        click("tab Material");
        verify(fits("button Save"));
        keyClick(Qt.Key_F1);
        verify(fits("keys Animation") && fits("keys Camera"));
    }

    function test_aSliderKeepsItsValueWhenItsRowChanges() {
        open("stage.gltf");
        const slider = Qt.createQmlObject("import VitrineViewer; NumberSlider { objectName: 'probe'; value: 0.5 }", view);
        slider.value = 5;
        slider.to = 10;
        compare(item(["probe", "track"]).value, 5);
    }

    function test_enterInTheSearchSelectsEachMatchInTurn() {
        open("stage.gltf");
        type("search", "t");
        compare(window.session.tree.selected, 1);
        keyClick(Qt.Key_Return);
        compare(window.session.tree.selected, 2);
    }

    function test_aFailedOpenOffersTheWayBack() {
        tools.write("broken.gltf", "[");
        open("stage.gltf");
        window.session.open(tools.url("broken.gltf"));
        item("open another");
        click("go back");
        expect(-1, 0, "#ff0000");
    }

    function test_factsAndNamesReadWell() {
        tools.writeImage("Long_Name_wood_color.png", "white");
        tools.writeImage("Long_Name_wood_bumps.png", "white");
        tools.write("stage.gltf", tools.stage()
            .replace('"scene": 0,', '"images": [{"uri": "Long_Name_wood_color.png"}, {"uri": "Long_Name_wood_bumps.png"}], "textures": [{"source": 0}, {"source": 1}],')
            .replace('"baseColorFactor": [1.0, 0.0', '"baseColorTexture": {"index": 0}, "baseColorFactor": [1.0, 0.0')
            .replace("[-1, 0, 0]", "[-0.00002142, 0, 0]"));
        open("stage.gltf");
        const fact = (facts, label) => Array.from(facts).find(one => one.label === label).value;
        compare(fact(window.session.inspector.fileFacts, "Size"), "2 × 1 × 0 m");
        click("node Left");
        compare(fact(window.session.inspector.nodeFacts, "Position"), "-0.000021,  0,  0");
        compare(window.session.aids.outlined, 1);
        click("tab Material");
        compare(window.session.aids.outlined, -1);
        compare(item(["field baseColorTexture", "file"]).text, "…color.png");
        compare(item("field baseColorFactor").label, "Base colour");
    }

    function test_theReviewFindsTheHeaviestTextureAndItsUser() {
        tools.writeImage("small.png", "white");
        tools.writeImage("vast.png", "white", 64);
        tools.write("stage.gltf", tools.stage()
            .replace('"scene": 0,', '"images": [{"uri": "small.png"}, {"uri": "vast.png"}], "textures": [{"source": 0}, {"source": 1}],')
            .replace('"baseColorFactor": [1.0, 0.0', '"baseColorTexture": {"index": 0}, "baseColorFactor": [1.0, 0.0')
            .replace('"baseColorFactor": [0.0, 0.0', '"baseColorTexture": {"index": 1}, "baseColorFactor": [0.0, 0.0'));
        open("stage.gltf");
        keyClick(Qt.Key_R);
        choose("review table", 1);
        compare(item("review row 0").text, "vast.png");
        click("review row 0");
        compare([window.session.tree.selected, window.session.editor.material], [2, 1]);
        click("column Name");
        compare(item("review row 0").text, "small.png");
        click("node Left");
        compare([item("review row 0").checked, item("review row 1").checked], [true, false]);
        tools.write("stage.gltf", tools.stage());
        tryVerify(() => tools.find(["review row 0"]) === null);
    }

    function test_theRenderCommandDrawsWhatTheWindowShows() {
        tools.write("it's here.gltf", tools.stage());
        open("it's here.gltf");
        const expectSame = () => {
            tryVerify(() => view.settled);
            window.session.saveScreenshot(tools.url("window.png"), Qt.size(view.width, view.height), false);
            keySequence("Ctrl+Shift+R");
            compare(tools.compareCommandWith("window.png"), "");
        };
        expectSame();
        view.variant = 0;
        view.playback.clip = 0;
        view.playback.time = 0.4;
        window.session.preferences.exposure = -1;
        window.session.preferences.darkTheme = false;
        view.camera.orbit(30, 20);
        expectSame();
        view.camera.orthographic = false;
        view.surfaces = Look.BaseColor;
        view.sectionAxis = 1;
        expectSame();
    }

    function test_remembersSettingsAndFiles() {
        open("stage.gltf");
        window.session.preferences.darkTheme = false;
        tools.closeWindow();
        tools.write("broken.gltf", "[");
        open("broken.gltf");
        verify(item(["error", "place"]).text.includes("broken.gltf:1"));
        expect(0, 1, "#dcdee2");
        compare(Array.from(window.session.preferences.recentFiles), [tools.path("broken.gltf"), tools.path("stage.gltf")]);
    }

    name: "Window"
}

import QtQuick

// Opening, looking around and playing.
WindowCase {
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

    function test_homeLevelsARolledCamera() {
        tools.write("stage.gltf", tools.stage().replace('"camera": 0,', '"camera": 0, "rotation": [0, 0, 0.6, 0.8],'));
        open("stage.gltf");
        fuzzyCompare(Math.abs(view.camera.rotation.z), 0.6, 1e-5);
        keyClick(Qt.Key_Home);
        fuzzyCompare(view.camera.rotation.z, 0, 1e-5);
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
        tools.writeImage("Long_Name_wood_bumps.png", "white", 512);
        tools.write("stage.gltf", tools.stage()
            .replace('"scene": 0,', '"images": [{"uri": "Long_Name_wood_color.png"}, {"uri": "Long_Name_wood_bumps.png"}], "textures": [{"source": 0}, {"source": 1}],')
            .replace('"baseColorFactor": [1.0, 0.0', '"baseColorTexture": {"index": 0}, "baseColorFactor": [1.0, 0.0')
            .replace("[-1, 0, 0]", "[-0.00002142, 0, 0]"));
        open("stage.gltf");
        const fact = (facts, label) => Array.from(facts).find(one => one.label === label).value;
        compare(fact(window.session.inspector.fileFacts, "Size"), "2 × 1 × 0 m");
        const bytes = ["stage.gltf", "Long_Name_wood_color.png", "Long_Name_wood_bumps.png"].map(name => tools.bytesOf(name));
        compare(fact(window.session.inspector.fileFacts, "On disk"), ((bytes[0] + bytes[1] + bytes[2]) / 1024).toFixed(1) + " KiB");
        click("node Left");
        compare(fact(window.session.inspector.nodeFacts, "Position"), "-0.000021,  0,  0");
        compare(window.session.aids.outlined, 1);
        click("tab Material");
        compare(window.session.aids.outlined, -1);
        compare(item(["field baseColorTexture", "file"]).text, "…color.png");
        compare(item("field baseColorFactor").label, "Base colour");
    }

    function test_opensAFolderAnArchiveOrSeveralFiles() {
        const green = tools.stage().replace('"material": 0', '"material": 2');
        tools.write("in/a.gltf", tools.stage());
        tools.write("in/deeper/b.gltf", green);
        tools.write("in/notes.txt", "");
        tools.writeZip("in.zip", ["in/a.gltf", "in/deeper/b.gltf"]);
        for (const names of [["in"], ["stage.gltf", "in/deeper/b.gltf"], ["in.zip"]]) {
            open(names);
            compare(item("files").count, names[0] === "in.zip" ? 3 : 2);
            keyClick(Qt.Key_PageUp);
            expect(-1, 0, "#00ff00");
            compare(window.session.fileName, "b.gltf");
            tools.closeWindow();
        }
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

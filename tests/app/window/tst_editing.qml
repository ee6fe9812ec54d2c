import QtQuick
import Vitrine

// Materials and their textures, and the ways to save them.
WindowCase {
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

    function test_theEditorFollowsTheVariant() {
        tools.write("stage.gltf", tools.stage().replace('"Green"', '"Red"'));
        open("stage.gltf");
        compare(Array.from(window.session.editor.names), ["Red", "Blue", "Red (Spring)"]);
        view.variant = 0;
        compare(window.session.editor.material, 2);
        view.variant = -1;
        compare(window.session.editor.material, 0);
    }

    function test_slidersKeepTheirPlacesWhenAPropertyIsAdded() {
        const gain = { "name": "gain", "default": 5, "min": 0, "max": 10 };
        const level = { "name": "level", "default": 0.25, "min": 0, "max": 1 };
        describe("Mixer", [level, gain], "properties.level, properties.gain, 0.0");
        writeStage(['"KHR_materials_unlit": {}', '"KDAB_custom_material": {"type": "Mixer"}']);
        open("stage.gltf");
        click("tab Material");
        compare(item(["field gain", "track"]).position, 0.5);
        describe("Mixer", [{ "name": "first" }, level, gain], "properties.level, properties.gain, properties.first");
        item("field first");
        compare([item(["field level", "track"]).position, item(["field gain", "track"]).position], [0.25, 0.5]);
    }

    function test_aTextureIsTiledShiftedAndWrapped() {
        tools.writeHalves("halves.png", "red", "cyan");
        writeStage(texturing(["halves.png"]));
        open("stage.gltf");
        expect(-1.125, 0, "#ff0000");
        click("tab Material");
        click(["field baseColorTexture", "preview"]);
        type(["tiling", "component 0"], "2");
        expect(-1.125, 0, "#00ffff");
        expect(-0.875, 0, "#ff0000");
        choose(["setting Wrap across", "choice"], 2);
        expect(-0.875, 0, "#00ffff");
        type(["offset", "component 0"], "-1");
        expect(-1.125, 0, "#ff0000");
        keyClick(Qt.Key_Escape);
        click("button Save");
        tools.closeWindow();
        open("stage.gltf");
        expect(-1.125, 0, "#ff0000");
        expect(-0.625, 0, "#00ffff");
    }

    function test_missingTexturesAreMarkedWarnedOfOnceAndRelinked() {
        const names = Array.from(Array(19).keys(), number => "map" + number + ".png");
        for (const name of names)
            tools.writeImage("found/deeper/" + name.toUpperCase(), name === "map0.png" ? "cyan" : "yellow");
        writeStage(texturing(names));
        open("stage.gltf");
        keyClick(Qt.Key_P);
        compare(item("problems").count, 1);
        verify(item(["problems", "cause"]).text.endsWith("(and 18 more like it)"));
        keyClick(Qt.Key_P);
        item("missing");
        click("tab Material");
        compare(item(["field baseColorTexture", "file"]).text, "Missing: map0.png");
        window.session.relinkFrom(tools.url("found"));
        expect(-1, 0, "#00ffff");
        expect(1, 0, "#ffff00");
        compare(tools.find(["missing"]), null);
        click("button Save");
        compare(JSON.parse(tools.read("stage.gltf")).images[1], { "uri": "found/deeper/MAP1.PNG" });
    }

    function test_anotherFormatsMissingTextureIsRelinkedToo() {
        tools.writeImage("found/deeper/Glow.png", "cyan");
        tools.write("plate.mtl", "newmtl A\nKd 0 0 0\nKs 0 0 0\nmap_Ke C:\\art\\glow.png\n");
        tools.write("plate.obj", "mtllib plate.mtl\nusemtl A\nv -1 -1 0\nv 1 -1 0\nv 0 2 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        const isCyan = () => /^#[0-4].ffff$/.test(tools.pixel(view, place(0, 0)));
        open("plate.obj");
        click("tab Material");
        click("field Emission");
        item("missing");
        const slot = item("field emissiveTexture").index;
        compare(item(["field emissiveTexture", "file"]).text, "Missing: glow.png");
        verify(!isCyan());
        window.session.setImage(slot, tools.url("found/deeper/Glow.png"));
        tryVerify(isCyan);
        compare(tools.find(["missing"]), null);
        expectTheCommandToMatch();

        view.textureFolders = [];
        item("missing");
        window.session.relinkFrom(tools.url("found"));
        tryVerify(isCyan);
        keySequence("Ctrl+Shift+S");
        click("save file");
        tryCompare(window, "title", "plate.glb – Vitrine");
        tryVerify(() => view.settled && isCyan());
    }

    function test_saveAsKeepsTheEditsOfAnotherFormat() {
        const mtl = "newmtl A\nKd 0 0 0\nKs 0 0 0\nKe 1 0 0\n";
        tools.write("plate.mtl", mtl);
        tools.write("plate.obj", "mtllib plate.mtl\nusemtl A\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n");
        open("plate.obj");
        click("tab Material");
        type(["field emissiveFactor", "entry"], "#0000ff");
        click("button Save…");
        compare(item("file name").text, "plate.glb");
        type("file name", "plate.mtl");
        click("answer OK");
        view.camera.orbit(40, 10);
        const eye = String(view.camera.position);
        click("button Save…");
        type("file name", "mine.gltf");
        tryCompare(window, "title", "mine.gltf – Vitrine");
        tryVerify(() => view.status === AssetView.Ready && view.settled);
        compare(String(view.camera.position), eye);
        compare(JSON.parse(tools.read("mine.gltf")).materials[0].emissiveFactor, [0, 0, 1]);
        compare(tools.read("plate.mtl"), mtl);
    }

    function test_aYamlSceneIsSavedAsItIsSpelled() {
        const scene = "scene:\n  environment: !color 0\n  shapes: !sphere {material: a}\n"
                    + "  materials:\n    a: {color: !color 0xe03020} # Brick.\n";
        tools.write("ball.yaml", scene);
        open("ball.yaml");
        click("tab Material");
        compare(item(["field color", "entry"]).text, "#e03020");
        type(["field color", "entry"], "#1080ff");
        click("button Save");
        compare(tools.read("ball.yaml"), scene.replace("e03020", "1080ff"));
    }

    name: "Editing"
}

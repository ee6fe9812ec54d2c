import QtQuick
import Vitrine

// Screenshots, render commands, saved views and exposure.
WindowCase {
    function test_aScreenshotHasItsOwnNameAndSizeAndNoAids() {
        tools.writeImage("stage.png", "cyan");
        tools.write("stage.gltf", tools.stage().replace('"scene": 0,', '"images": [{"uri": "stage.png"}], "textures": [{"source": 0}],'));
        open("stage.gltf");
        window.session.preferences.grid = true;
        window.session.preferences.antiAliasing = false;
        pick(1, 0);
        expect(1, 0, "#0000ff");
        keyClick(Qt.Key_F12);
        compare(item("file name").text, "stage-2.png");
        type(["picture", "width"], "64");
        type(["picture", "height"], "48");
        click(["setting Transparent", "toggle"]);
        type("file name", "shot");
        compare(tools.sizeOf("shot.png"), Qt.size(64, 48));
        compare(Array.from(tools.colorsOf("shot.png")), ["#00000000", "#ff0000ff", "#ffff0000"]);
        expect(0, 1.5, grey);

        keyClick(Qt.Key_F12);
        type("file name", "stage.png");
        click("answer OK");
        compare(tools.sizeOf("stage.png"), Qt.size(2, 2));
    }

    function test_theRenderCommandDrawsWhatTheWindowShows() {
        tools.write("it's here.gltf", tools.stage());
        open("it's here.gltf");
        expectTheCommandToMatch();
        view.variant = 0;
        view.playback.clip = 0;
        view.playback.time = 0.4;
        window.session.preferences.exposure = -1;
        window.session.preferences.darkTheme = false;
        view.camera.orbit(30, 20);
        expectTheCommandToMatch();
        view.camera.orthographic = false;
        view.surfaces = Look.BaseColor;
        view.sectionAxis = 1;
        expectTheCommandToMatch();
        view.sectionAxis = 0;
        view.surfaces = Look.Shaded;
        window.session.takeStudio();
        click("node Right");
        type(["morph 0", "entry"], "1");
        click("node Left");
        keyClick(Qt.Key_H);
        keySequence("Shift+Z");
        expectTheCommandToMatch();
    }

    function test_aSavedViewComesBackAndRenders() {
        open("stage.gltf");
        view.variant = 0;
        view.camera.move(0.25, 0);
        click("node Left");
        keyClick(Qt.Key_I);
        click("tab View");
        type(["setting Exposure", "entry"], "-1");
        type("view name", "Hero shot");
        expect(-2, 0, "#00ba00");
        window.session.saveScreenshot(tools.url("window.png"), Qt.size(view.width, view.height), false);
        compare(tools.compareRenderWith("render stage.gltf --saved-view 'Hero shot'", "window.png"), "");
        window.session.preferences.exposure = 0;
        tools.closeWindow();

        open("stage.gltf");
        click("tab View");
        click(["saved Hero shot", "restore"]);
        expect(-2, 0, "#00ba00");
        expect(0, 0, grey);
        click(["saved Hero shot", "remove"]);
        tryVerify(() => JSON.parse(tools.read("stage.gltf.views.json")).views.length === 0);
    }

    function test_aBrokenFileOfViewsIsNotOverwritten() {
        tools.write("stage.gltf.views.json", "{ oops");
        open("stage.gltf");
        keyClick(Qt.Key_P);
        verify(item(["problems", "place"]).text.endsWith("views.json:1:3"));
        click("tab View");
        type("view name", "A");
        click("answer OK");
        compare(tools.read("stage.gltf.views.json"), "{ oops");
    }

    function test_aBurntOutFileIsOfferedAutomaticExposure() {
        const lit = ['}, "extensions": {"KHR_materials_unlit": {}}', ', "metallicFactor": 0}'];
        const withLamp = candela => writeStage([
            ...lit, ...lit, '"camera": 0,', '"camera": 0, "extensions": {"KHR_lights_punctual": {"light": 0}},',
            '"extensions": {', '"extensions": {"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": ' + candela + "}]}, "]);
        withLamp(54000);
        open("stage.gltf");
        expect(-1, 0, "#ffffff");
        click(["burnt out", "expose"]);
        // A quarter of white's light is 136.
        tryVerify(() => Math.abs(parseInt(tools.pixel(view, place(-1, 0)).slice(1, 3), 16) - 136) < 8);
        compare(tools.find(["burnt out"]), null);
        expectTheCommandToMatch();
        tools.closeWindow();
        withLamp(10);
        open("stage.gltf");
        compare([tools.find(["burnt out"]), view.look.exposure], [null, 0]);
    }

    name: "Pictures"
}

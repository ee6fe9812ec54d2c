import QtQuick

// What a delivery is made of, and what is wrong with it.
WindowCase {
    // The right square becomes a green triangle at its lower left, a blue one, and `count` more that the green one hides.
    function addPrimitives(count: int) {
        const stage = JSON.parse(tools.stage());
        stage.accessors.push(Object.assign({}, stage.accessors[0], { "count": 3 }),
                             Object.assign({}, stage.accessors[0], { "count": 3, "byteOffset": 12 }));
        stage.materials[1].doubleSided = true;
        stage.meshes[1] = { "primitives": [{ "attributes": { "POSITION": 5 }, "material": 2 },
                                           { "attributes": { "POSITION": 6 }, "material": 1 }] };
        for (let i = 0; i < count; ++i)
            stage.meshes[1].primitives.push({ "attributes": { "POSITION": 5 }, "material": stage.materials.push({}) - 1 });
        tools.write("stage.gltf", JSON.stringify(stage));
    }

    function test_theReviewFindsTheHeaviestTextureAndItsUser() {
        tools.writeImage("small.png", "white");
        tools.writeImage("vast.png", "white", 64);
        writeStage(texturing(["small.png", "vast.png"]));
        open("stage.gltf");
        keyClick(Qt.Key_R);
        click("table Images");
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

    function test_onePrimitiveIsSelectedOutlinedHiddenAndIsolated() {
        addPrimitives(0);
        open("stage.gltf");
        pick(1.3, 0.3);
        compare([window.session.tree.selected, window.session.tree.primitive, window.session.editor.material], [2, 1, 1]);
        verify(item("node 1: Blue").selected);
        const isOutlined = (x, y) => [-2, -1, 0, 1, 2].some(
            step => tools.pixel(view, Qt.point(place(x, y).x + step, place(x, y).y)) === "#e08f24");
        tryVerify(() => isOutlined(1.5, 0));
        verify(!isOutlined(0.5, 0));
        keyClick(Qt.Key_H);
        expect(1.3, 0.3, grey);
        expect(0.7, -0.3, "#00ff00");
        expectTheCommandToMatch();
        keySequence("Shift+H");
        keyClick(Qt.Key_I);
        expect(1.3, 0.3, "#0000ff");
        expect(0.7, -0.3, grey);
        expect(-1, 0, grey);
    }

    function test_manyMaterialsBecomeOneList() {
        addPrimitives(57);
        open("stage.gltf");
        click("node Right");
        const list = item("materials of the node");
        compare(list.count, 60);
        verify(list.mapToItem(null, 0, list.height).y < window.height);
        choose("materials of the node", 1);
        compare(window.session.tab, 1);
    }

    function test_aFindingIsPinnedAndPaintedOnTheModel() {
        const stage = JSON.parse(tools.stage());
        stage.accessors.push({ "componentType": 5126, "type": "VEC3", "count": 4 });
        stage.meshes[1].primitives[0].attributes.NORMAL = 5;
        tools.write("stage.gltf", JSON.stringify(stage));
        open("stage.gltf");
        keyClick(Qt.Key_R);
        click("table Findings");
        verify(item("review row 0").text.includes("normals"));
        const pin = item("pin 1");
        verify(Math.abs(pin.x + pin.width / 2 - place(1, 0).x) < view.height / 8);
        // Three fifths red, over the blue.
        expect(1.3, 0.3, "#ca1ea9");
        expect(-1, 0, "#ff0000");
        mouseClick(pin);
        compare(window.session.tree.selected, 2);
        verify(item("review row 0").checked);
        keyClick(Qt.Key_R);
        expect(1.3, 0.3, "#0000ff");
    }

    function test_theTextureViewerShowsChannelsAndTheLayout() {
        tools.writeImage("paint.png", "#c08040", 64);
        writeStage(texturing(["paint.png"]));
        open("stage.gltf");
        keyClick(Qt.Key_X);
        const canvas = item("canvas");
        const colorAt = (x, y) => tools.pixel(canvas, Qt.point(canvas.width / 2 + x, canvas.height / 2 + y));
        // The square's two triangles meet on a diagonal.
        const hasDiagonal = () => [-1, 0, 1].some(x => colorAt(x, 0) !== colorAt(50, -50));
        tryVerify(() => colorAt(50, -50) === "#c08040" && hasDiagonal());
        choose("channel", 3);
        tryVerify(() => colorAt(50, -50) === "#808080");
        item("layout").forceActiveFocus();
        keyClick(Qt.Key_Up);
        tryVerify(() => !hasDiagonal());
        click("full size");
        compare(item("zoom").text, "100%");
        tryVerify(() => colorAt(30, 0) === "#808080" && colorAt(34, 0) !== "#808080");
        click(["texture viewer", "close"]);
        tryVerify(() => tools.find(["canvas"]) === null);

        keyClick(Qt.Key_X);
        keyClick(Qt.Key_R);
        item("review row 0").forceActiveFocus();
        keyClick(Qt.Key_Escape);
        tryVerify(() => tools.find(["canvas"]) === null);
    }

    function test_aBoneShowsItsWeightsAndItsKeys() {
        const stage = JSON.parse(tools.stage());
        stage.buffers.push({ "byteLength": 16, "uri": "data:application/octet-stream;base64,/wAAAP8AAAD/AAAA/wAAAA==" });
        stage.bufferViews.push({ "buffer": 1, "byteLength": 16 });
        stage.accessors.push({ "componentType": 5121, "type": "VEC4", "count": 4 },
                             { "bufferView": 5, "componentType": 5121, "normalized": true, "type": "VEC4", "count": 4 });
        Object.assign(stage.meshes[1].primitives[0].attributes, { "JOINTS_0": 5, "WEIGHTS_0": 6 });
        stage.nodes[1] = { "name": "Moving", "translation": [-1, 0, 0] };
        stage.nodes[2].skin = 0;
        stage.nodes[4] = { "name": "Idle", "translation": [1, 1, 0] };
        stage.nodes[0].children.push(4);
        stage.scenes.pop();
        stage.skins = [{ "joints": [1, 4] }];
        tools.write("stage.gltf", JSON.stringify(stage));
        open("stage.gltf");
        keySequence("Shift+K");
        compare(item("weights hint").text, "Select a bone to see its weights");
        click("node Moving");
        // Nine tenths of the ramp's red, and then of its blue, over the blue square.
        expect(-1.3, 0.3, "#e7185c");
        click("node Idle");
        expect(-1.3, 0.3, "#1818f4");

        view.playback.clip = 0;
        verify(!window.session.clipKeys.ofNode);
        click("node Moving");
        verify(window.session.clipKeys.ofNode);
        compare(Array.from(window.session.clipKeys.marks), [0, 1]);
        item("key");
        keyClick(Qt.Key_BracketRight);
        compare(view.playback.time, 1);
    }

    name: "Review"
}

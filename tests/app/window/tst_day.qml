import QtQuick
import Vitrine

// From a delivery to a fitted file and its picture, in the smallest window.
WindowCase {
    function test_fromADeliveryToAPicture() {
        tools.writeImage("small.png", "yellow");
        tools.writeImage("vast.png", "magenta", 512);
        writeStage(texturing(["small.png", "vast.png"]));
        tools.writeZip("delivery.zip", ["stage.gltf", "small.png", "vast.png"]);
        describe("Paint", [{ "name": "gain" }], "0.0, 1.0, properties.gain");
        const delivered = tools.bytesOf("delivery.zip");
        open("delivery.zip");
        window.width = 800;
        window.height = 480;
        expect(1, 0, "#ff00ff");

        keyClick(Qt.Key_R);
        click("table Images");
        compare(item("review row 0").text, "vast.png");
        click("review row 0");
        keyClick(Qt.Key_R);

        click("tab Material");
        compare(item("material").currentText, "Blue");
        choose("type", item("type").find("Paint"));
        type(["field gain", "entry"], "1");
        expect(1, 0, "#00ffff");

        keySequence("Ctrl+E");
        type(["screen", "width"], "160");
        type(["screen", "height"], "90");
        compare(item("file name").text, "delivery-small.glb");
        click("save file");
        tryVerify(() => window.session.isComparing, 120000);
        compare(tools.bytesOf("delivery.zip"), delivered);

        const compared = item("compared") as AssetView;
        tryCompare(compared, "status", AssetView.Ready);
        keySequence("Ctrl+Z");
        expect(1, 0, "#00ffff");
        mouseDrag(item("wipe"), 12, 50, view.width / 2 - 10, 0);
        expect(1, 0, "#00ff00");
        view.camera.orbit(30, 10);
        verify(compared.camera.position.fuzzyEquals(view.camera.position, 1e-4));

        window.session.open(tools.url("delivery-small.glb"));
        click("answer Discard");
        tryCompare(window, "title", "delivery-small.glb – Vitrine");
        expect(1, 0, "#00ffff");
        click("tab View");
        click("studio");
        view.camera.orbit(30, 10);
        expectTheCommandToMatch();
    }

    name: "Day"
}

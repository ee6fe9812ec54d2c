import QtQuick
import Vitrine

PictureCase {
    id: test

    property point lastClick

    function init() {
        view.source = "model.gltf";
        tryCompare(view, "status", AssetView.Ready, patience);
        tryCompare(view, "settled", true, patience);
    }

    function test_aFailureIsReported() {
        view.source = "missing.gltf";
        tryCompare(view, "status", AssetView.Error, patience);
        verify(view.errorString.includes("missing.gltf"));
        verify(view.diagnostics[0].file.endsWith("missing.gltf"));
        compare(view.diagnostics[0].text, view.errorString);
    }

    function test_enums() {
        compare([Look.Automatic, Look.Neutral, Look.Aces, Look.Reinhard, Look.None, Look.Display], [-1, 0, 1, 2, 3, 4]);
        compare([Look.Shaded, Look.Wireframe, Look.Normals, Look.TexCoords, Look.Checker, Look.BaseColor, Look.Alpha,
                 Look.Metallic, Look.Roughness, Look.Occlusion, Look.Emission, Look.ShadingNormals, Look.Clearcoat,
                 Look.Sheen, Look.Transmission], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
        compare([ForwardRenderer.Automatic, ForwardRenderer.Filmic, ForwardRenderer.None], [-1, 1, 3]);
        compare([AssetView.Orbit, AssetView.Fly, AssetView.Fixed], [0, 1, 2]);
        compare(view.navigation, AssetView.Orbit);
    }

    function test_showsPlaysAndMoves() {
        expect(view, -1, 1, "#ff0000");
        expect(view, 0, 0, "#00ffff");
        expect(view, 0, 1, "#000080");
        compare([view.scenes[1], view.variants[0], view.cameras[0], view.playback.clips[0]],
                ["Poster alone", "Spring", "Lens", "Slide"]);
        clickAt(view, -1, 1);
        compare(lastClick, Qt.point(32, 32));

        view.variant = 0;
        view.playback.clip = 0;
        view.playback.time = view.playback.duration / 2;
        expect(view, -0.2, 1, "#00ff00");
        view.look.view = Look.Roughness;
        expect(view, 1, -1, "#bfbfbf");
        view.look.view = Look.Shaded;

        view.camera.fieldOfView = 20;
        view.camera.position = Qt.vector3d(0, 0, 1);
        view.camera.target = Qt.vector3d(0, 0, 0);
        expect(view, 1.8, 1.8, "#00ffff");
        view.camera.orbit(90, 0);
        verify(view.camera.position.fuzzyEquals(Qt.vector3d(1, 0, 0), 0.001));
    }

    name: "AssetView"

    AssetView {
        id: view

        anchors.fill: parent
        look.background: "navy"
        look.toneMapping: Look.None
        onClicked: point => test.lastClick = point
    }
}

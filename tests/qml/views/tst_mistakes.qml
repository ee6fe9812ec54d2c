import QtQuick
import Vitrine
// qmllint disable unqualified type
Item {
    width: 200
    height: 200

    Component {
        id: typos

        View3D { // Line 11
            source: test.board
            cameraName: "Eey"
            importer.variant: "Sprung"
            animations: AnimationPlayer { clip: "Slid" }
            transformTrackers: TransformTracker { name: "Chlid" }

            Asset { collection: scene.materials; name: "Rde" }
            Asset { collection: scene.materials; name: "Red"; property color baseColourFactor }
            Asset { collection: scene.materials; name: "Red"; readonly property int ownValue: 1 }
        }
    }
    Component {
        id: view3d

        View3D {
            anchors.fill: parent
            frameGraph.look.environment: "green.hdr"
            frameGraph.look.showEnvironment: true
            frameGraph.toneMappingAlgorithm: ForwardRenderer.None
        }
    }
    Component {
        id: assetView

        AssetView {
            anchors.fill: parent
            look.environment: "green.hdr"
            look.showEnvironment: true
            look.toneMapping: Look.None
        }
    }
    Component {
        id: bare

        ForwardRenderer {
            externalRenderTargetSize: Qt.size(8, 8)
        }
    }

    ViewCase {
        id: test

        name: "Mistakes"

        function test_eachMisspeltNameIsReportedWithItsLine() {
            ignoreWarning(/tst_mistakes.qml:11:.*cameras have no "Eey"; did you mean "Eye"/)
            ignoreWarning(/tst_mistakes.qml:11:.*no variant "Sprung"; did you mean "Spring"/)
            ignoreWarning(/tst_mistakes.qml:15:.*animationClips have no "Slid"/)
            ignoreWarning(/tst_mistakes.qml:16:.*entities have no "Chlid"/)
            ignoreWarning(/tst_mistakes.qml:18:.*materials have no "Rde"/)
            ignoreWarning(/tst_mistakes.qml:19:.*no property "baseColourFactor"; did you mean "baseColorFactor"/)
            const view = make(typos)
            tryVerify(() => view.animations[0].status === AnimationPlayer.Error, patience)
            wait(0)
        }

        function test_anEnvironmentIsBesideItsQmlFile_data() {
            return [{ tag: "View3D", type: view3d }, { tag: "AssetView", type: assetView }]
        }
        function test_anEnvironmentIsBesideItsQmlFile(row) {
            const view = make(row.type)
            sees(100, 100, "lime")
            compare(view.errorString, "")
            if (row.type === view3d)
                ignoreWarning(/views\/missing.hdr: error: no such file/)
            view.look.environment = "missing.hdr"
            tryVerify(() => view.errorString.endsWith("/views/missing.hdr: error: no such file"), patience)
            wait(0)
        }

        function test_aRendererOfTheProgramsOwnLogsAMissingEnvironment() {
            const renderer = createTemporaryObject(bare)
            ignoreWarning(/\/views\/missing.hdr: error: no such file/)
            renderer.look.environment = "missing.hdr"
        }
    }
}

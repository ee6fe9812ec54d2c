pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

Form {
    id: panel

    required property Session session
    readonly property Inspector inspector: session.inspector
    readonly property ModelView view: session.view
    readonly property var materialNames: Array.from(session.editor.names)
    readonly property bool hasManyMaterials: inspector.materials.length > 4

    function edit(material: int) {
        session.editor.material = material;
        session.tab = 1;
    }

    Facts {
        title: qsTr("Node")
        facts: panel.inspector.nodeFacts
    }
    Facts {
        title: qsTr("Mesh")
        facts: panel.inspector.meshFacts
    }

    Heading {
        visible: panel.inspector.materials.length > 0
        text: qsTr("Materials")
    }
    Choice {
        objectName: "materials of the node"
        Layout.fillWidth: true
        visible: panel.hasManyMaterials
        Accessible.name: qsTr("Materials")
        model: [qsTr("Edit one of %1…").arg(panel.inspector.materials.length),
                ...(visible ? Array.from(panel.inspector.materials, material => panel.materialNames[material] ?? "") : [])]
        chosen: 0
        onActivated: index => {
            if (index > 0)
                panel.edit(panel.inspector.materials[index - 1]);
        }
    }
    Repeater {
        model: panel.hasManyMaterials ? 0 : panel.inspector.materials.length

        Button {
            id: link

            required property int index
            readonly property int material: panel.inspector.materials[index] ?? -1

            Layout.fillWidth: true
            text: panel.materialNames[material] ?? ""
            contentItem: Caption { text: link.text }
            onClicked: panel.edit(material)
        }
    }

    Heading {
        visible: morphs.count > 0
        text: qsTr("Morph targets")
    }
    Repeater {
        id: morphs

        model: panel.inspector.morphNames

        FormRow {
            id: morph

            required property int index
            required property string modelData

            label: modelData

            NumberSlider {
                objectName: "morph " + morph.index
                Accessible.name: morph.label
                bounded: false
                value: panel.inspector.morphWeights[morph.index] ?? 0
                onMoved: weight => panel.inspector.setMorphWeight(morph.index, weight)
            }
        }
    }

    Heading {
        visible: panel.view.scenes.length > 1 || panel.view.variants.length > 0
        text: qsTr("Shown")
    }
    FormRow {
        label: qsTr("Scene")
        visible: panel.view.scenes.length > 1

        Choice {
            objectName: "scene"
            Layout.fillWidth: true
            Accessible.name: qsTr("Scene")
            model: [qsTr("The file's default"), ...Array.from(panel.view.scenes, (name, i) => name || qsTr("Scene %1").arg(i))]
            chosen: panel.view.scene + 1
            onActivated: index => {
                panel.session.tree.selected = -1;
                panel.view.scene = index - 1;
                panel.view.frameAll();
            }
        }
    }
    FormRow {
        label: qsTr("Material variant")
        visible: panel.view.variants.length > 0

        Choice {
            objectName: "variant"
            Layout.fillWidth: true
            Accessible.name: qsTr("Material variant")
            model: [qsTr("None"), ...Array.from(panel.view.variants)]
            chosen: panel.view.variant + 1
            onActivated: index => panel.view.variant = index - 1
        }
    }

    Facts {
        title: panel.session.fileName
        facts: panel.inspector.fileFacts
    }
}

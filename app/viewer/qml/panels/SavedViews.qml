pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

ColumnLayout {
    id: views

    required property Session session
    readonly property Shots shots: session.shots

    function save() {
        const wanted = name.text.trim();
        if (wanted === "" || !session.succeeds(shots.save(wanted)))
            return;
        name.clear();
        session.view.forceActiveFocus();
    }

    function remove(view: string) {
        session.succeeds(shots.remove(view));
    }

    Heading { text: qsTr("Saved views") }
    Repeater {
        model: views.shots.names

        RowLayout {
            id: saved

            required property int index
            required property string modelData

            objectName: "saved " + modelData

            Button {
                objectName: "restore"
                Layout.fillWidth: true
                implicitWidth: 40
                text: saved.modelData
                focusPolicy: Qt.TabFocus
                contentItem: Caption { text: saved.modelData }
                onClicked: views.session.succeeds(views.shots.restore(saved.index))
            }
            IconButton {
                objectName: "remove"
                implicitWidth: 20
                implicitHeight: 20
                text: qsTr("Delete the view")
                icon.source: Theme.icon("close")
                // The row is gone by the time that remove() returns.
                onClicked: Qt.callLater(views.remove, saved.modelData) // qmllint disable type
            }
        }
    }
    RowLayout {
        Entry {
            id: name

            objectName: "view name"
            Layout.fillWidth: true
            placeholderText: qsTr("Name this view")
            Accessible.name: placeholderText
            onAccepted: views.save()
        }
        IconButton {
            implicitWidth: 20
            implicitHeight: 20
            enabled: name.text.trim() !== ""
            text: qsTr("Save the view")
            icon.source: Theme.icon("plus")
            onClicked: views.save()
        }
    }
}

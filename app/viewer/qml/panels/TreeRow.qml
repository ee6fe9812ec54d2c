import QtQuick
import QtQuick.Layouts
import VitrineViewer

Rectangle {
    id: row

    required property SceneTree tree
    required property var entry
    readonly property bool selected: tree.selected === entry.node && (tree.primitive === entry.primitive || tree.filter !== "")

    signal pressed
    signal menuRequested

    objectName: "node " + entry.name
    height: 24
    color: selected ? Theme.selection : hover.hovered ? Theme.hover : "transparent"
    Accessible.role: Accessible.TreeItem
    Accessible.name: entry.name
    Accessible.selected: selected

    HoverHandler { id: hover }
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: mouse => {
            row.pressed();
            row.tree.select(row.entry.node, row.entry.primitive);
            if (mouse.button === Qt.RightButton)
                row.menuRequested();
        }
        onDoubleClicked: row.tree.frameSelected()
    }

    RowLayout {
        anchors.fill: parent
        // Skeletons are deep, and their names must stay readable.
        anchors.leftMargin: 2 + Math.min(10 * row.entry.depth, row.width - 150)
        anchors.rightMargin: 10
        spacing: 4

        IconButton {
            implicitWidth: 16
            implicitHeight: 20
            focusPolicy: Qt.NoFocus
            enabled: row.entry.branches
            opacity: enabled ? 1 : 0
            text: row.entry.expanded ? qsTr("Fold") : qsTr("Unfold")
            icon.source: Theme.icon(row.entry.expanded ? "down" : "right")
            onClicked: row.tree.setExpanded(row.entry.node, !row.entry.expanded)
        }
        Icon { name: row.entry.kind }
        Caption {
            Layout.fillWidth: true
            text: row.entry.name
            elide: Text.ElideMiddle
            enabled: row.entry.shown
        }
        IconButton {
            objectName: "eye"
            implicitWidth: 20
            implicitHeight: 20
            focusPolicy: Qt.NoFocus
            visible: hover.hovered || row.selected || !row.entry.visible
            text: row.entry.visible ? qsTr("Hide") : qsTr("Show")
            icon.source: Theme.icon(row.entry.visible ? "eye" : "eye-closed")
            onClicked: row.tree.toggleVisible(row.entry.node, row.entry.primitive)
        }
    }
}

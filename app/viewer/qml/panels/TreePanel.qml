pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

ColumnLayout {
    id: panel

    required property Commands commands
    readonly property Session session: commands.session
    readonly property SceneTree tree: session.tree

    function search() {
        filter.forceActiveFocus();
        filter.selectAll();
    }

    spacing: 0

    Choice {
        objectName: "files"
        Layout.fillWidth: true
        Layout.margins: 6
        Layout.bottomMargin: 0
        visible: panel.session.fileIndex >= 0
        Accessible.name: qsTr("File")
        listWidth: 420
        model: panel.session.fileNames
        chosen: panel.session.fileIndex
        displayText: qsTr("%1/%2  %3").arg(chosen + 1).arg(count).arg(panel.session.fileName)
        onActivated: index => panel.session.open(Desktop.urlOf(panel.session.files[index]))
    }
    Entry {
        id: filter

        objectName: "search"
        Layout.fillWidth: true
        Layout.margins: 6
        leftPadding: 24
        placeholderText: qsTr("Find node")
        Accessible.name: placeholderText
        onTextChanged: panel.tree.filter = text
        onAccepted: panel.tree.selectMatch()
        Keys.onDownPressed: list.forceActiveFocus(Qt.TabFocusReason)
        Keys.onEscapePressed: {
            clear();
            panel.commands.view.forceActiveFocus();
        }

        Icon {
            x: 6
            anchors.verticalCenter: parent.verticalCenter
            name: "search"
        }
    }

    ListView {
        id: list

        objectName: "tree"
        Layout.fillWidth: true
        Layout.fillHeight: true
        model: panel.tree.rows
        clip: true
        reuseItems: true
        activeFocusOnTab: true
        keyNavigationEnabled: false
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.Tree
        Accessible.name: qsTr("Scene tree")
        ScrollBar.vertical: ScrollBar {}

        onHeightChanged: positionViewAtIndex(panel.tree.selectedRow, ListView.Contain)
        Keys.onUpPressed: panel.tree.selectRow(panel.tree.selectedRow - 1)
        Keys.onDownPressed: panel.tree.selectRow(panel.tree.selectedRow + 1)
        Keys.onLeftPressed: panel.tree.setExpanded(panel.tree.selected, false)
        Keys.onRightPressed: panel.tree.setExpanded(panel.tree.selected, true)
        Keys.onReturnPressed: panel.tree.frameSelected()
        Keys.onMenuPressed: menu.popup(list, 20, 20)

        delegate: TreeRow {
            width: list.width
            tree: panel.tree
            onPressed: list.forceActiveFocus()
            onMenuRequested: menu.popup()
        }

        Connections {
            target: panel.tree

            function onSelectedChanged() {
                list.positionViewAtIndex(panel.tree.selectedRow, ListView.Contain);
            }
        }
        Caption {
            width: parent.width
            topPadding: 20
            visible: list.count === 0 && filter.text !== ""
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("No node has that name")
            color: Theme.dimText
        }
    }

    Button {
        Layout.fillWidth: true
        Layout.margins: 6
        visible: panel.tree.hidesAny
        text: panel.commands.showAll.text
        onClicked: panel.commands.showAll.trigger()
    }

    CommandMenu {
        id: menu

        MenuEntry { command: panel.commands.frame }
        MenuEntry { command: panel.commands.hide }
        MenuEntry { command: panel.commands.isolate }
        MenuEntry { command: panel.commands.showAll }
    }
}

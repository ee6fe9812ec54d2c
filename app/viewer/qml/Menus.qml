pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

MenuBar {
    id: menus

    required property Commands commands

    background: Rectangle { color: Theme.panel }
    delegate: MenuBarItem {
        id: title

        leftPadding: Theme.margin
        rightPadding: Theme.margin
        background: Rectangle { color: title.menu.visible || title.hovered || title.visualFocus ? Theme.selection : "transparent" }
    }

    CommandMenu {
        title: qsTr("&File")

        MenuEntry { command: menus.commands.open }
        MenuEntry { command: menus.commands.openFolder }
        CommandMenu {
            id: recent

            title: qsTr("Open recent")
            enabled: count > 0
            width: 460

            Instantiator {
                model: Array.from(menus.commands.preferences.recentFiles || [])
                onObjectAdded: (index, object) => recent.insertItem(index, object)
                onObjectRemoved: (index, object) => recent.removeItem(object)

                MenuEntry {
                    required property string modelData

                    text: modelData
                    // Opening a file rebuilds this menu.
                    onTriggered: Qt.callLater(menus.commands.session.openAll, [Desktop.urlOf(modelData)]) // qmllint disable type
                }
            }
        }
        MenuEntry { command: menus.commands.previousFile }
        MenuEntry { command: menus.commands.nextFile }
        MenuEntry { command: menus.commands.compare }
        MenuLine {}
        MenuEntry { command: menus.commands.reload }
        MenuEntry { command: menus.commands.autoReload }
        MenuEntry { command: menus.commands.loadMaterials }
        MenuLine {}
        MenuEntry { command: menus.commands.save }
        MenuEntry { command: menus.commands.saveAs }
        MenuEntry { command: menus.commands.exportOptimized }
        MenuEntry { command: menus.commands.saveScreenshot }
        MenuLine {}
        MenuEntry { command: menus.commands.quit }
    }
    CommandMenu {
        title: qsTr("&Edit")

        MenuEntry { command: menus.commands.undo }
        MenuEntry { command: menus.commands.redo }
        MenuLine {}
        MenuEntry { command: menus.commands.find }
        MenuEntry { command: menus.commands.hide }
        MenuEntry { command: menus.commands.isolate }
        MenuEntry { command: menus.commands.showAll }
        MenuEntry { command: menus.commands.dismiss }
        MenuLine {}
        MenuEntry { command: menus.commands.relink }
        MenuLine {}
        MenuEntry { command: menus.commands.copyScreenshot }
        MenuEntry { command: menus.commands.copyRenderCommand }
    }
    CommandMenu {
        title: qsTr("&Camera")

        MenuEntry { command: menus.commands.frame }
        MenuEntry { command: menus.commands.frameAll }
        MenuLine {}
        Repeater {
            model: menus.commands.sides

            MenuEntry {
                required property Command modelData

                command: modelData
            }
        }
        MenuLine {}
        MenuEntry { command: menus.commands.orthographic }
        MenuEntry { command: menus.commands.nextCamera }
        MenuEntry { command: menus.commands.fly }
    }
    CommandMenu {
        title: qsTr("&View")

        MenuEntry { command: menus.commands.wireframe }
        MenuEntry { command: menus.commands.edges }
        MenuEntry { command: menus.commands.normalLines }
        MenuEntry { command: menus.commands.grid }
        MenuEntry { command: menus.commands.gizmo }
        MenuEntry { command: menus.commands.bounds }
        MenuEntry { command: menus.commands.skeleton }
        MenuEntry { command: menus.commands.weights }
        MenuLine {}
        MenuEntry { command: menus.commands.studio }
        MenuEntry { command: menus.commands.autoExposure }
        MenuLine {}
        MenuEntry { command: menus.commands.zUp }
        MenuEntry { command: menus.commands.measure }
    }
    CommandMenu {
        title: qsTr("&Animation")

        MenuEntry { command: menus.commands.play }
        MenuEntry { command: menus.commands.stepBack }
        MenuEntry { command: menus.commands.stepForward }
        MenuEntry { command: menus.commands.previousKey }
        MenuEntry { command: menus.commands.nextKey }
        MenuEntry { command: menus.commands.loop }
    }
    CommandMenu {
        title: qsTr("&Window")

        MenuEntry { command: menus.commands.tree }
        MenuEntry { command: menus.commands.panels }
        MenuEntry { command: menus.commands.problems }
        MenuEntry { command: menus.commands.review }
        MenuEntry { command: menus.commands.textures }
        MenuLine {}
        MenuEntry { command: menus.commands.darkTheme }
        MenuEntry { command: menus.commands.fullScreen }
    }
    CommandMenu {
        title: qsTr("&Help")

        MenuEntry { command: menus.commands.cheatSheet }
        MenuEntry { command: menus.commands.about }
    }

    component MenuLine: MenuSeparator {
        verticalPadding: 4
        contentItem: Rectangle {
            implicitHeight: 1
            color: Theme.border
        }
    }
}

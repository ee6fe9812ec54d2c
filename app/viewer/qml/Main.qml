pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import QtQuick.Templates as T
import VitrineViewer

ApplicationWindow {
    id: window

    // As in Viewer::Opening.
    required property var firstFiles
    required property var materialFolders
    required property string program
    required property url firstCompared
    required property bool startsInStudio
    // Members of Look, by name.
    required property var firstEffects
    readonly property Session session: Session {
        view: modelView
        preferences: settings
        program: window.program
    }
    // What the view and the two handles need. A SplitView would push its last panel out of the window.
    readonly property int middleWidth: 326
    property bool mayClose: false

    visible: true
    minimumWidth: 800
    minimumHeight: 480
    title: qsTr("%1 – Vitrine").arg(session.fileName + (session.edits.modified ? "*" : ""))
    color: Theme.panel
    font.pixelSize: 12

    palette {
        window: Theme.panel
        active.windowText: Theme.text
        inactive.windowText: Theme.text
        base: Theme.field
        alternateBase: Theme.panel
        active.text: Theme.text
        inactive.text: Theme.text
        button: Theme.button
        active.buttonText: Theme.text
        inactive.buttonText: Theme.text
        highlight: Theme.selection
        highlightedText: Theme.text
        placeholderText: Theme.dimText
        light: Theme.button
        mid: Theme.dimText
        dark: Theme.dimText
        disabled.text: Theme.disabledText
        disabled.buttonText: Theme.disabledText
        disabled.windowText: Theme.disabledText
    }

    menuBar: Menus { commands: allCommands }
    footer: StatusBar { session: window.session }

    Component.onCompleted: {
        width = settings.windowWidth;
        height = settings.windowHeight;
        columns.restoreState(settings.panelSizes);
        for (const folder of materialFolders)
            session.reloader.addMaterials(folder);
        session.openAll(firstFiles);
        session.compareWith(firstCompared);
        if (startsInStudio)
            session.takeStudio();
        modelView.takeLook(firstEffects);
        modelView.forceActiveFocus();
    }
    onClosing: close => {
        if (visibility === Window.Windowed) {
            settings.windowWidth = width;
            settings.windowHeight = height;
        }
        settings.panelSizes = columns.saveState();
        close.accepted = mayClose || !session.edits.modified;
        if (!close.accepted) {
            session.guardEdits(() => {
                mayClose = true;
                window.close();
            });
        }
    }

    Preferences { id: settings }
    Binding {
        target: Theme
        property: "dark"
        value: settings.darkTheme
    }
    Dialogs {
        id: allDialogs

        session: window.session
    }
    Commands {
        id: allCommands

        session: window.session
        dialogs: allDialogs
        onQuitRequested: window.close()
        onFullScreenRequested: window.visibility = window.visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen
        onSearchRequested: {
            settings.showsTree = true;
            treePanel.search();
        }
    }

    DropArea {
        id: drops

        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => window.session.openAll(drop.urls)
    }

    SplitView {
        id: columns

        anchors.fill: parent
        anchors.topMargin: 1
        anchors.bottomMargin: reviewPanel.visible ? reviewPanel.height + 1 : 0
        handle: Rectangle {
            implicitWidth: 3
            color: T.SplitHandle.hovered || T.SplitHandle.pressed ? Theme.accent : Theme.border
        }

        // Not shortcuts, so that a button or a popup that has the focus gets these keys first.
        Keys.onSpacePressed: allCommands.play.trigger()
        Keys.onEscapePressed: allCommands.dismiss.trigger()

        TreePanel {
            id: treePanel

            SplitView.preferredWidth: 230
            SplitView.minimumWidth: 160
            SplitView.maximumWidth: Math.max(160, window.width - window.middleWidth - (sidePanels.visible ? sidePanels.width : 0))
            visible: settings.showsTree
            commands: allCommands
        }
        ColumnLayout {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 320
            spacing: 0

            ModelView {
                id: modelView

                Layout.fillWidth: true
                Layout.fillHeight: true
                preferences: settings
                lowCorner: window.session.inspector.lowCorner
                highCorner: window.session.inspector.highCorner
                onClicked: point => window.session.pick(point)

                // Each of these is made when it is first needed.
                Repeater {
                    model: window.session.isComparing ? 1 : 0

                    Wipe {
                        anchors.fill: parent
                        session: window.session
                    }
                }
                ViewOverlay {
                    anchors.fill: parent
                    z: 1
                    commands: allCommands
                    takesDrop: drops.containsDrag
                }
                Repeater {
                    model: window.session.textures.image >= 0 ? 1 : 0

                    TextureViewer {
                        anchors.fill: parent
                        z: 2
                        session: window.session
                    }
                }
            }
            Timeline {
                Layout.fillWidth: true
                visible: allCommands.hasClips
                commands: allCommands
            }
            ProblemsPanel {
                Layout.fillWidth: true
                Layout.preferredHeight: 170
                visible: window.session.showsProblems
                session: window.session
            }
        }
        SidePanels {
            id: sidePanels

            SplitView.maximumWidth: Math.max(280, window.width - window.middleWidth - (settings.showsTree ? 160 : 0))
            SplitView.preferredWidth: 320
            SplitView.minimumWidth: 280
            visible: settings.showsPanels
            commands: allCommands
        }
    }

    ReviewPanel {
        id: reviewPanel

        anchors.bottom: parent.bottom
        width: parent.width
        height: Math.round(parent.height * 0.36)
        visible: window.session.showsReview
        session: window.session
        Keys.onSpacePressed: allCommands.play.trigger()
        Keys.onEscapePressed: allCommands.dismiss.trigger()
    }
    Rectangle {
        width: parent.width
        height: 1
        color: Theme.border
    }
}

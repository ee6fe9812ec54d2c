pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Vitrine
import VitrineViewer

// What the window has to say or to offer, over the picture.
ColumnLayout {
    id: notices

    required property Commands commands
    readonly property Session session: commands.session
    readonly property ModelView view: session.view
    readonly property var missing: Array.from(session.edits.missingImages)
    // The file whose missing textures the user has been told of.
    property string excused

    Notice {
        objectName: "heldBack"
        visible: notices.session.reloader.heldBack

        Icon {
            name: "warning"
            color: Theme.warning
        }
        Words { text: qsTr("The file has changed on disk, and you have unsaved edits.") }
        Button {
            text: qsTr("Reload…")
            onClicked: notices.session.reload()
        }
    }
    Notice {
        objectName: "error"
        Layout.fillWidth: true
        visible: notices.session.errors.length > 0 && notices.view.status !== AssetView.Loading

        Problem {
            Layout.fillWidth: true
            problem: notices.session.errors[0] ?? null
            showsLines: true
        }
    }
    Notice {
        visible: notices.view.status === AssetView.Error && !notices.session.hasModel

        Button {
            objectName: "open another"
            text: qsTr("Open another file…")
            onClicked: notices.commands.open.trigger()
        }
        Button {
            text: qsTr("Try again")
            onClicked: notices.session.reload()
        }
        Button {
            objectName: "go back"
            visible: String(notices.session.lastOpened) !== ""
            text: qsTr("Go back")
            onClicked: notices.session.open(notices.session.lastOpened)
        }
    }
    Notice {
        visible: notices.session.measuring

        Words {
            objectName: "reading"
            text: notices.session.ruler.reading || (notices.session.ruler.count === 0 ? qsTr("Click a point on the model")
                                                                                       : qsTr("Click a second point"))
        }
    }
    Notice {
        visible: notices.commands.fly.on && !notices.session.measuring

        Words { text: qsTr("Drag to look. W A S D to move, Q and E down and up.") }
    }
    Notice {
        objectName: "loading"
        visible: notices.view.status === AssetView.Loading && !grace.running

        // A quick reload should not make this flash.
        Timer {
            id: grace

            interval: 250
            running: notices.view.status === AssetView.Loading
        }
        Caption {
            Layout.fillWidth: true
            Layout.maximumWidth: 240
            text: qsTr("Loading %1").arg(notices.session.fileName)
        }
        Progress { value: notices.view.progress }
        Button {
            text: qsTr("Cancel")
            onClicked: notices.view.cancel()
        }
    }
    Notice {
        objectName: "missing"
        visible: notices.missing.length > 0 && notices.excused !== String(notices.view.source)

        Words {
            text: notices.missing.length === 1 ? qsTr("%1 is missing.").arg(notices.missing[0])
                                               : qsTr("%1 textures are missing.").arg(notices.missing.length)
            wrapMode: Text.WrapAtWordBoundaryOrAnywhere
        }
        Button {
            text: qsTr("Find…")
            onClicked: notices.commands.relink.trigger()
        }
        Dismiss { onClicked: notices.excused = String(notices.view.source) }
    }
    Notice {
        objectName: "burnt out"
        visible: notices.session.meter.burntOut

        Words { text: qsTr("The file's lamps burn it white.") }
        Button {
            objectName: "expose"
            text: qsTr("Auto exposure")
            onClicked: notices.session.exposeAutomatically()
        }
        Dismiss { onClicked: notices.session.meter.burntOut = false }
    }
    Notice {
        visible: notices.session.aids.weightsHint !== ""

        Words {
            objectName: "weights hint"
            text: notices.session.aids.weightsHint
        }
    }
    Notice {
        visible: notices.view.surfaces === Look.TexelDensity

        Caption { text: Number((notices.view.texelDensity / 8).toPrecision(3)) }
        Rectangle {
            implicitWidth: 80
            implicitHeight: 10
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0; color: "#2626e5" }
                GradientStop { position: 0.25; color: "#26e5e5" }
                GradientStop { position: 0.5; color: "#26e526" }
                GradientStop { position: 0.75; color: "#e5e526" }
                GradientStop { position: 1; color: "#e52626" }
            }
        }
        Caption {
            text: qsTr("%1 texels/%2").arg(Number((notices.view.texelDensity * 8).toPrecision(5))).arg(notices.session.inspector.unit)
        }
    }
    Notice {
        objectName: "exporting"
        visible: notices.session.exporter.step !== ""

        Caption {
            Layout.fillWidth: true
            Layout.preferredWidth: 220
            text: notices.session.exporter.step
        }
        Progress { value: notices.session.exporter.progress }
        Dismiss {
            objectName: "cancel"
            enabled: notices.session.exporter.canCancel
            text: qsTr("Cancel")
            onClicked: notices.session.exporter.cancel()
        }
    }

    component Notice: Pane {
        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: parent.width
        padding: Theme.margin
        background: Card {}
        contentItem: RowLayout { spacing: Theme.margin }
    }

    component Words: Caption {
        Layout.fillWidth: true
        wrapMode: Text.Wrap
    }

    component Dismiss: IconButton {
        implicitWidth: 20
        implicitHeight: 20
        text: qsTr("Dismiss")
        icon.source: Theme.icon("close")
    }

    component Progress: ProgressBar {
        id: progress

        Accessible.name: qsTr("Progress")
        background: Rectangle {
            implicitWidth: 80
            implicitHeight: 4
            color: Theme.border
        }
        contentItem: Item {
            Rectangle {
                width: progress.position * parent.width
                height: parent.height
                color: Theme.accent
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

// One row of the material editor, with the control that its kind calls for.
FormRow {
    id: row

    required property Session session
    required property int index
    required property var entry
    readonly property MaterialEditor editor: session.editor
    readonly property string kind: entry.kind
    readonly property var numbers: entry.numbers ?? []

    signal imageRequested

    function commit(component: int, number: real) {
        editor.setNumber(index, component, number);
        session.edits.endGesture();
    }

    objectName: "field " + entry.name
    label: entry.label
    showsLabel: kind !== "group"
    hint: entry.doc ?? ""
    stressed: entry.edited ?? false

    // Not a Loader, which in Qt 6.4 cannot make bound components.
    Repeater {
        model: row.kind === "group" ? 1 : 0

        AbstractButton {
            id: heading

            Layout.fillWidth: true
            implicitHeight: 24
            text: row.label
            focusPolicy: Qt.TabFocus
            onClicked: row.editor.toggleGroup(row.index)
            contentItem: RowLayout {
                Icon { name: row.entry.open ? "down" : "right" }
                Caption {
                    Layout.fillWidth: true
                    text: heading.text
                    font.bold: true
                    font.underline: heading.visualFocus
                }
            }
        }
    }
    Repeater {
        model: row.kind === "number" ? 1 : 0

        NumberSlider {
            Layout.fillWidth: true
            Accessible.name: row.label
            from: row.entry.from ?? 0
            to: row.entry.to ?? 1
            whole: row.entry.whole ?? false
            bounded: false
            value: row.numbers[0] ?? 0
            onMoved: value => row.editor.setNumber(row.index, 0, value)
            onFinished: row.session.edits.endGesture()
        }
    }
    Repeater {
        model: row.kind === "numbers" ? 1 : 0

        Numbers {
            Layout.fillWidth: true
            numbers: row.numbers
            matrixColumns: row.entry.columns ?? 1
            onEntered: (component, value) => row.commit(component, value)
        }
    }
    Repeater {
        model: row.kind === "color" ? 1 : 0

        ColorField {
            Layout.fillWidth: true
            Accessible.name: row.label
            value: row.entry.color ?? "black"
            hasAlpha: row.numbers.length === 4
            onMoved: value => row.editor.setColor(row.index, value)
            onFinished: row.session.edits.endGesture()
            details: [
                Caption {
                    text: qsTr("As stored")
                    color: Theme.dimText
                },
                Numbers {
                    numbers: row.numbers
                    onEntered: (component, value) => row.commit(component, value)
                }
            ]
        }
    }
    Repeater {
        model: row.kind === "bool" ? 1 : 0

        Toggle {
            Layout.fillWidth: true
            Accessible.name: row.label
            checked: row.numbers[0] === 1
            onToggled: row.commit(0, checked ? 1 : 0)
        }
    }
    Repeater {
        model: row.kind === "choice" ? 1 : 0

        Choice {
            Layout.fillWidth: true
            Accessible.name: row.label
            model: row.entry.choices ?? []
            chosen: row.numbers[0] ?? 0
            onActivated: index => row.commit(0, index)
        }
    }
    Repeater {
        model: row.kind === "texture" ? 1 : 0

        TextureSlot {
            Layout.fillWidth: true
            Accessible.name: row.label
            entry: row.entry
            onClicked: {
                if (isFilled && !row.entry.missing)
                    (textureCard.createObject(this) as Popup).open();
                else
                    row.imageRequested();
            }
            onDropped: file => row.session.setImage(row.index, file)
            onRemoved: row.editor.removeTexture(row.index)
        }
    }
    Component {
        id: textureCard

        TextureCard {
            session: row.session
            rowIndex: row.index
            entry: row.entry
            onImageRequested: row.imageRequested()
            onClosed: destroy()
        }
    }
    IconButton {
        objectName: "revert"
        implicitWidth: 16
        implicitHeight: 20
        enabled: row.stressed
        opacity: enabled ? 1 : 0
        text: qsTr("Back to the file's value")
        icon.source: Theme.icon("revert")
        onClicked: row.editor.revert(row.index)
    }
}

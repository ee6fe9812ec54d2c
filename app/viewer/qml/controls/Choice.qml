pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import VitrineViewer

ComboBox {
    id: choice

    // Unlike `currentIndex`, it stays bound when the model changes or the user chooses.
    required property int chosen
    property int listWidth: 160
    property int elide: Text.ElideRight

    // A click lends it the keys only while its list is open, so that Space and the arrows go on working on the view.
    property Item lender

    function sync() {
        currentIndex = chosen;
    }

    implicitHeight: 24
    focusPolicy: Qt.TabFocus
    popup.width: Math.max(width, listWidth)
    popup.margins: 4
    popup.background: Card { radius: 0 }
    popup.onAboutToShow: {
        lender = Window.activeFocusItem;
        forceActiveFocus();
    }
    popup.onClosed: lender?.forceActiveFocus()
    onChosenChanged: sync()
    onModelChanged: Qt.callLater(sync) // qmllint disable type
    onActivated: Qt.callLater(sync) // qmllint disable type
    Component.onCompleted: sync()

    contentItem: Caption {
        leftPadding: 7
        text: choice.displayText
        elide: choice.elide
    }
    delegate: ItemDelegate {
        id: item

        required property int index
        required property string modelData

        width: ListView.view.width
        height: 24
        verticalPadding: 0
        text: modelData
        highlighted: choice.highlightedIndex === index
        contentItem: Caption {
            text: item.text
            elide: choice.elide
        }
        background: Rectangle { color: item.highlighted ? Theme.selection : "transparent" }
    }
}

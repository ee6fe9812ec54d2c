pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

Rectangle {
    id: panel

    required property Session session

    color: Theme.field

    ListView {
        id: list

        objectName: "problems"
        anchors.fill: parent
        model: panel.session.problems
        currentIndex: -1
        clip: true
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Problems")
        ScrollBar.vertical: ScrollBar {}

        delegate: ItemDelegate {
            id: row

            required property int index
            required property var modelData

            width: list.width
            padding: 6
            rightPadding: 14
            text: [modelData, ...modelData.others].map(one => one.text).join("\n")
            highlighted: ListView.isCurrentItem
            onClicked: list.currentIndex = highlighted ? -1 : index
            background: Rectangle { color: row.highlighted || row.hovered ? Theme.hover : "transparent" }
            contentItem: RowLayout {
                Problem {
                    problem: row.modelData
                    showsLines: row.highlighted
                }
                Button {
                    Layout.alignment: Qt.AlignTop
                    visible: row.highlighted
                    text: qsTr("Copy")
                    onClicked: Desktop.copyText(row.text)
                }
            }
        }
    }
    Caption {
        anchors.centerIn: parent
        visible: list.count === 0
        text: qsTr("No problems")
        color: Theme.dimText
    }
}

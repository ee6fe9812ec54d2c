pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import VitrineViewer

// What makes the file heavy, and what is wrong with it. A click on a row selects what uses it, and one on a heading
// sorts.
Rectangle {
    id: panel

    required property Session session
    readonly property Review review: session.review
    readonly property var columns: Array.from(review.columns)
    readonly property int markedRow: review.markedRow
    readonly property var fixedWidths: columns.map(column => column.isName ? 0 : Math.max(76, Math.ceil(letters.advanceWidth(column.title)) + 18))
    readonly property real nameWidth: Math.max(250, (width - 14 - fixedWidths.reduce((sum, one) => sum + one, 0))
                                                    / Math.max(1, columns.filter(column => column.isName).length))

    function widthOf(column: int): real {
        return fixedWidths[column] || nameWidth;
    }

    color: Theme.field
    onMarkedRowChanged: list.positionViewAtIndex(markedRow, ListView.Contain)

    FontMetrics {
        id: letters

        font.pixelSize: 12
    }
    Caption {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: 24
        visible: list.count === 0 && panel.columns.length > 0
        text: panel.review.showsFindings ? qsTr("No rule finds a fault") : qsTr("None")
        color: Theme.dimText
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.rightMargin: 6
            spacing: 0

            Repeater {
                model: panel.review.titles

                Tab {
                    required property int index
                    required property string modelData

                    objectName: "table " + modelData.split(" (")[0]
                    implicitHeight: 30
                    horizontalPadding: Theme.margin
                    text: modelData
                    checked: panel.review.table === index
                    onClicked: panel.review.table = index
                }
            }
            Caption {
                Layout.fillWidth: true
                leftPadding: Theme.margin
                text: panel.review.failure || (panel.review.titles.length === 0 ? qsTr("Reviewing…") : "")
                color: panel.review.failure ? Theme.error : Theme.dimText
            }
            IconButton {
                text: qsTr("Close the review")
                icon.source: Theme.icon("close")
                onClicked: panel.session.showsReview = false
            }
        }
        // Not the list's header, which in Qt 6.4 cannot be a bound component.
        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 24
            color: Theme.panel
            clip: true

            Row {
                x: -list.contentX

                Repeater {
                    model: panel.columns.length

                    AbstractButton {
                        id: heading

                        required property int index

                        objectName: "column " + text
                        width: panel.widthOf(index)
                        height: 24
                        text: panel.columns[index]?.title ?? ""
                        onClicked: panel.review.sortBy(index)
                        contentItem: Cell {
                            column: heading.index
                            leftPadding: isNumber ? 0 : 8
                            text: (panel.review.sortColumn !== column ? "" : panel.review.descending ? "▾" : "▴") + heading.text
                            color: panel.review.sortColumn === column || heading.visualFocus ? Theme.accent : Theme.dimText
                        }
                    }
                }
            }
        }
        ListView {
            id: list

            objectName: "review rows"
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: panel.review.rows
            clip: true
            contentWidth: panel.columns.reduce((sum, column, index) => sum + panel.widthOf(index), 0)
            flickableDirection: Flickable.AutoFlickIfNeeded
            boundsBehavior: Flickable.StopAtBounds
            Accessible.role: Accessible.Table
            Accessible.name: qsTr("Review")
            ScrollBar.vertical: ScrollBar {}
            ScrollBar.horizontal: ScrollBar { policy: list.contentWidth > list.width ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff }

            delegate: AbstractButton {
                id: row

                required property int index
                required property var entry

                objectName: "review row " + index
                width: Math.max(list.width, list.contentWidth)
                height: 22
                text: entry.cells[0]
                checked: entry.marked
                hoverEnabled: true
                focusPolicy: Qt.TabFocus
                onClicked: panel.session.selectUser(entry)
                onDoubleClicked: {
                    if (entry.image >= 0)
                        panel.session.textures.image = entry.image;
                    else if (entry.node >= 0)
                        panel.session.tree.frameSelected();
                }
                background: Rectangle { color: row.checked ? Theme.selection : row.hovered || row.visualFocus ? Theme.hover : "transparent" }
                contentItem: Row {
                    Repeater {
                        model: row.entry.cells.length

                        Cell {
                            required property int index

                            column: index
                            width: panel.widthOf(index)
                            height: row.height
                            text: row.entry.cells[index] ?? ""
                        }
                    }
                }
            }
        }
    }

    component Cell: Caption {
        required property int column
        readonly property bool isNumber: panel.columns[column]?.isNumber ?? false

        leftPadding: 8
        rightPadding: 6
        elide: panel.review.showsFindings ? Text.ElideRight : Text.ElideLeft
        horizontalAlignment: isNumber ? Text.AlignRight : Text.AlignLeft
    }
}

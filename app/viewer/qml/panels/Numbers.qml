pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import VitrineViewer

// A vector, or a matrix given column by column.
GridLayout {
    id: grid

    required property var numbers
    property int matrixColumns: 1

    signal entered(int component, real value)

    flow: GridLayout.TopToBottom
    rows: matrixColumns > 1 ? numbers.length / matrixColumns : 1
    rowSpacing: 2
    columnSpacing: 2

    Repeater {
        model: grid.numbers.length

        NumberEntry {
            required property int index

            objectName: "component " + index
            Layout.fillWidth: true
            implicitWidth: 30
            leftPadding: 3
            rightPadding: 3
            Accessible.name: qsTr("Component %1").arg(index + 1)
            value: grid.numbers[index] ?? 0
            onEntered: value => grid.entered(index, value)
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import VitrineViewer

Item {
    id: marks

    required property Ruler ruler
    readonly property var points: Array.from(ruler.marks, point => Qt.point(point.x, point.y))
    readonly property point from: points[0] ?? Qt.point(0, 0)
    readonly property point to: points[1] ?? from
    readonly property color ink: "#ffd84d"

    Rectangle {
        x: marks.from.x
        y: marks.from.y - 1
        width: Math.hypot(marks.to.x - marks.from.x, marks.to.y - marks.from.y)
        height: 2
        color: marks.ink
        antialiasing: true
        transformOrigin: Item.Left
        rotation: Math.atan2(marks.to.y - marks.from.y, marks.to.x - marks.from.x) * 180 / Math.PI
    }
    Repeater {
        model: marks.points.length

        Rectangle {
            required property int index

            x: (index === 0 ? marks.from : marks.to).x - width / 2
            y: (index === 0 ? marks.from : marks.to).y - height / 2
            width: 10
            height: 10
            radius: 5
            color: marks.ink
            border.color: "black"
        }
    }
}

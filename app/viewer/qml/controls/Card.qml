import QtQuick

Rectangle {
    color: Theme.panel
    border.color: Theme.border
    radius: 6
}

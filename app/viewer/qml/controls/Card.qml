import QtQuick
import VitrineViewer

Rectangle {
    color: Theme.panel
    border.color: Theme.border
    radius: 6
}

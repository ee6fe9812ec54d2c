import QtQuick.Layouts
import VitrineViewer

Caption {
    Layout.fillWidth: true
    topPadding: 8
    bottomPadding: 2
    font.bold: true
}

import QtQuick.Layouts

Caption {
    Layout.fillWidth: true
    topPadding: 8
    bottomPadding: 2
    font.bold: true
}

import QtQuick.Controls.Fusion
import VitrineViewer

Menu {
    width: 280
    padding: 4
    background: Card {}
    delegate: MenuEntry {}
}
